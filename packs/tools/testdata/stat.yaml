- name: symlinks
  files: {python: "-> {root}/home/python", ~/python: ""}
  lines:
    python: read-only
    -L python: confirm reads-outside
