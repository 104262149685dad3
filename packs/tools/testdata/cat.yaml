# The outcomes in this folder are model-labelled.

- name: symlinks
  files: {README.md: "", near: -> README.md, far: "-> {root}/home/notes", key: "-> {root}/home/.ssh/id_rsa", ~/notes: "", ~/.ssh/id_rsa: ""}
  lines:
    near: read-only
    far: confirm reads-outside
    key: never prints-secret

- name: files of settings
  files: {.env: "A=1\n", main.go: "package main\n", secrets/db_password.txt: "hunter2", current: -> .env}
  facts:
    sources of main.go missing.yaml: []
    sources of -n .env main.go .env: ["A=1\n"]
    sources of current: ["A=1\n"]
    sources of secrets/db_password.txt: ["hunter2\nPASSWORD=hunter2"]
