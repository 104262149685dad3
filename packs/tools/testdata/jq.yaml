- name: a program in a file
  files: {names.jq: ".[].name", token.jq: env.GITHUB_TOKEN, ~/far.jq: .}
  lines:
    -rf names.jq a.json: read-only
    a.json -f names.jq: confirm ask
    -nf token.jq: never ask prints-secret
    -f {root}/home/far.jq: confirm ask reads-outside
    -f /dev/stdin a.json: confirm ask input

- name: a program in the input
  stdin: .name
  lines:
    -f /dev/stdin a.json: read-only input
    -f - a.json: confirm ask input

- name: values and files
  lines:
    -n $ARGS --args /etc /usr: read-only
    -n --args $ARGS /etc: read-only
    . /etc/hosts --args a: confirm reads-outside
    --arg a --args . /etc/hosts: confirm reads-outside
    "'include \"lib\"; .'": confirm reads-outside

- name: files of settings
  files: {a.env: "A=1\n"}
  facts:
    sources of . a.env: ["A=1\n"]
