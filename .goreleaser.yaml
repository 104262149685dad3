version: 2
project_name: cligate

before:
  hooks:
    - make completions

builds:
  - &cligate
    id: cligate
    main: ./cmd/cligate
    binary: cligate
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
  # `cligate serve` starts it from beside itself.
  - <<: *cligate
    id: cligate-serve
    main: ./cmd/cligate-serve
    binary: cligate-serve

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README*
      - LICENSE*
      - docs/*.md
      - {src: bin/completions/*, dst: completions, strip_parent: true}

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    description: MCP server that gives an AI agent a CLI instead of a shell
    maintainer: The cligate project
    section: utils
    contents:
      - src: docs/*.md
        dst: /usr/share/doc/cligate/
      - {src: LICENSE, dst: /usr/share/doc/cligate/copyright}
      - {src: bin/completions/cligate.bash, dst: /usr/share/bash-completion/completions/cligate}
      - {src: bin/completions/cligate.zsh, dst: /usr/share/zsh/vendor-completions/_cligate}
      - {src: bin/completions/cligate.fish, dst: /usr/share/fish/vendor_completions.d/cligate.fish}

checksum:
  name_template: checksums.txt

release:
  github: {owner: cligate, name: cligate}
  draft: true
