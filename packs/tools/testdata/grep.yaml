- name: searches that meet credentials
  files: {~/.config/gh/hosts.yml: "", ~/work/other/.npmrc: "", ~/work/other/.cargo/config.toml: "", ~/work/other/src/a.js: "",
    ~/.cache/a/b: "", ~/backups/ann/.ssh/id_rsa: ""}
  lines:
    -r token {root}/home: never prints-secret reads-outside
    -r token ~/.config: never prints-secret reads-outside
    -d recurse token {root}/home/.config: never prints-secret reads-outside
    -r token {root}/home/backups: never prints-secret reads-outside
    -r token {root}/home/.cache: confirm reads-outside
    -r token {root}/home/work/other: confirm reads-outside
    token {root}/home: confirm reads-outside
    -f {root}/home/work/other/src/a.js: confirm reads-outside

- name: symlinks
  files:
    src/a.go: ""
    src/docs: -> ../docs
    docs/up: -> ..
    .venv/bin/python: -> {root}/home/python
    keys/id: -> {root}/home/.ssh/id_rsa
    ~/python: ""
    ~/.ssh/id_rsa: ""
  given: {$PATH: []}
  lines:
    -r token: read-only
    -R token .venv: confirm reads-outside
    -R token src: never prints-secret reads-outside
    -R --exclude-dir=keys --exclude-dir=.venv token src: read-only
    -R --exclude-dir=[k]eys --exclude-dir=.venv token: never prints-secret
    -R --include=*.go token: read-only
    -R --exclude=a --include=*.go token .venv: confirm reads-outside
    -R --include=*.go --include=py* token .venv: confirm reads-outside

- name: BusyBox opens a symlink to a file
  files: {hosts: -> /etc/hosts, ~/bin/busybox: "", ~/bin/grep: -> busybox}
  given: {$PATH: ["{root}/home/none", "{root}/home/bin"]}
  lines:
    -r localhost: confirm reads-outside

- name: other greps do not
  files: {hosts: -> /etc/hosts, ~/bin/busybox: "", ~/bin/grep: ""}
  given: {$PATH: ["{root}/home/bin"]}
  lines:
    -r localhost: read-only

- name: files of settings
  files: {deploy/secret.yaml: "a: 1\n", node_modules/a/b.json: "{}", main.go: ""}
  facts:
    sources of word deploy/secret.yaml: ["a: 1\n"]
    sources of -rh word: ["a: 1\n"]
    sources of -rhl word: []
