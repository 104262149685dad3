- name: folders
  files: {src/other: "-> {root}/home/other", ~/other/a: ""}
  lines:
    a: read-only
    -L a: confirm reads-outside
    a ..: confirm reads-outside
    --ignore-file ../ignored: confirm reads-outside
    -X rm: confirm runs-code
