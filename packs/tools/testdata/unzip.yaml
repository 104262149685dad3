- name: an ending that it adds
  files: {app.zip: "-> {root}/home/app.zip", ~/app.zip: ""}
  lines:
    -l app: confirm reads-outside
    -d out -l other.zip: confirm writes-file
    -l a?p: confirm reads-outside
    -l -- -l app: confirm ask
