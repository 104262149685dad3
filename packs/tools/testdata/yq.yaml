- name: a first operand that is a file
  files: {values.yaml: "", env.yaml: "", edit.yq: "", env.HOME: "", "(env)": "", far.yaml: "-> {root}/home/a.yaml", ~/a.yaml: ""}
  lines:
    values.yaml: read-only
    env.yaml: read-only
    far.yaml: confirm reads-outside
    edit.yq values.yaml: confirm ask
    env.HOME values.yaml: confirm ask
    (env) values.yaml: confirm ask

- name: expressions
  lines:
    --expression 'env(HOME)' values.yaml: confirm ask
    --expression . ../values.yaml: confirm reads-outside
    ea 'load(.file)' values.yaml: confirm reads-outside
    "'system(\"date\")'": confirm runs-code

- name: files of settings
  files: {a.env: "A=1\n"}
  facts:
    sources of . a.env: ["A=1\n"]
