- name: options
  files: {src/other: "-> {root}/home/other", ~/other/a: ""}
  lines:
    -s src/other: read-only
    -sL: confirm reads-outside
    -X ../excluded: confirm reads-outside
    --files0-from=-: confirm reads-outside input

- name: the home's dotfiles lie outside the folder that holds them
  files: {.ssh: "-> {root}/home/keys", ~/keys/a: ""}
  given: {$HOME: ["{root}/workspace"]}
  lines:
    -a: confirm reads-outside
    -a src: read-only
