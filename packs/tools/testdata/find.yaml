- name: actions
  lines:
    . -delete: confirm changes-local irreversible
    . -exec ls {} +: confirm runs-code
    -files0-from list: confirm reads-outside

- name: symlinks
  files: {src/other: "-> {root}/home/other", ~/other/a: ""}
  lines:
    .: read-only
    -L ! -name a: confirm reads-outside
