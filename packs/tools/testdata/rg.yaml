- name: hidden files
  files: {~/.config/gh/hosts.yml: "", ~/.ssh/id_rsa: ""}
  lines:
    token {root}/home: confirm reads-outside
    -u token {root}/home: confirm reads-outside
    -. token {root}/home: never prints-secret reads-outside
    -nuu token {root}/home: never prints-secret reads-outside
    -g * token {root}/home: never prints-secret reads-outside
    token {root}/home/.config: never prints-secret reads-outside
    --files {root}/home/.ssh: confirm reads-outside
    --files -l token {root}/home/.ssh: never prints-secret reads-outside
    --ignore-file ../ignored token: confirm reads-outside

- name: symlinks
  files: {src/other: "-> {root}/home/other", ~/other/a: ""}
  lines:
    token: read-only
    -L token: confirm reads-outside
    --files -L: confirm reads-outside

- name: input takes the place of the folder
  stdin: text
  facts:
    files of token: []
    files of -f -: [.]

- name: a file of options
  prefix: RIPGREP_CONFIG_PATH=options
  lines:
    token: confirm redirects

- name: files of settings
  files: {a.env: "A=1\n"}
  facts:
    sources of A a.env: ["A=1\n"]

- name: the home's dotfiles lie outside the folder that holds them
  files: {.ssh: "-> {root}/home/keys", ~/keys/a: ""}
  given: {$HOME: ["{root}/workspace"]}
  lines:
    token: confirm reads-outside
    token src: read-only
