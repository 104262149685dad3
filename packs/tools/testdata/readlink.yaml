- name: symlinks
  files: {python: "-> {root}/home/python", ~/python: ""}
  lines:
    python: read-only
    -f python: confirm reads-outside
