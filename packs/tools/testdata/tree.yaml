- name: options
  files: {src/other: "-> {root}/home/other", ~/other/a: ""}
  lines:
    -a: read-only
    -l: confirm reads-outside
    ..: confirm reads-outside
    -Io dist out: confirm ask
    -H . --hintro ~/.netrc: never prints-secret
    --fromfile ~/.netrc: never prints-secret reads-outside
