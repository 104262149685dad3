- name: folders
  files: {old/a: "", new/a: "-> {root}/home/a", ~/a: "", ~/.config/gh/hosts.yml: ""}
  lines:
    old new: confirm reads-outside
    -r -x a old new: read-only
    -rN old {root}/home/.config: never prints-secret reads-outside

- name: files of settings
  files: {a.env: "A=1\n", b.env: "A=2\n"}
  facts:
    sources of a.env --to-file=b.env: ["A=1\n", "A=2\n"]
