- name: symlinks
  files: {src/other: "-> {root}/home/other", ~/other/a: ""}
  lines:
    -l src/other: read-only
    -lR: read-only
    -l src/other/: confirm reads-outside
    -l src/other/.: confirm reads-outside
    -l src/other/a: confirm reads-outside
    -lC src/other: confirm reads-outside
    src/other: confirm reads-outside
    -RL: confirm reads-outside
    -l ..: confirm reads-outside

- name: the home's dotfiles lie outside the folder that holds them
  files: {.ssh: "-> {root}/home/keys", ~/keys/a: ""}
  given: {$HOME: ["{root}/workspace"]}
  lines:
    -Ra: confirm reads-outside
    -a: read-only
