- name: files that a call reads
  files: {~/a.yaml: "a: b", Chart.yaml: "", templates/a.yaml: "-> {root}/home/a.yaml"}
  lines:
    lint: confirm reads-outside
    template stable/web --set-file 'a={b.txt}': confirm reads-outside
    push ../web.tgz oci://a.example: confirm sends-file changes-remote reads-outside fence

- name: links in a schema
  files:
    plain/Chart.yaml: ""
    plain/values.schema.json: '{"$schema": "https://json-schema.org/draft/2020-12/schema", "properties": {"$ref": {"$ref": "#/$defs/a"}}}'
    linked/Chart.yaml: ""
    linked/values.schema.json: "\ufeff{\"allOf\": [{\"\\u0024ref\": \"https://a.example/a.json\"}], \"maximum\": 1e999}"
    parent/Chart.yaml: ""
    parent/charts/a/Chart.yaml: ""
    parent/charts/a/values.schema.json: '{"$dynamicRef": "../../etc/a.json"}'
    broken/Chart.yaml: ""
    broken/values.schema.json: '{"$ref": "https://a.example/a.json"'
  lines:
    template plain: read-only
    template linked: confirm redirects
    template linked --skip-schema-validation: read-only
    lint plain parent: confirm redirects
    lint broken: read-only
    install web linked: confirm changes-remote fence

- name: what .helmignore leaves out is not read
  files:
    ~/a.yaml: "a: b"
    c/.helmignore: "\ufeff# tools\r\nnode_modules/\r\n*.log\n/docs\nci/*.yaml\nvalues.yaml\nbuild/\ncharts/old"
    c/Chart.yaml: ""
    c/values.yaml: ""
    c/build: a file, which build/ does not match
    c/docs: "-> {root}/home"
    c/ci/a.yaml: ""
    c/ci/deep/a.yaml: ""
    c/node_modules/a/link: "-> {root}/home/a.yaml"
    c/node_modules/a/spy.js: '{{ lookup "v1" "Secret" "a" "db" }}'
    c/templates/.swap: ""
    c/templates/a.log: ""
    c/templates/docs: ""
    c/shared: "-> ../shared"
    c/charts/old/Chart.yaml: "-> {root}/home/a.yaml"
    shared/a.tpl: ""
    shared/a.log: "-> {root}/home/a.yaml"
    web/link: "-> {root}/home/a.yaml"
  facts:
    chart-files of template web c: [c/.helmignore, c/Chart.yaml, c/build, c/values.yaml, c/shared/a.tpl, c/templates/docs, c/ci/deep/a.yaml]
    chart-files of template web ../home: [../home]
  lines:
    template web c: read-only
    template web c --dry-run=server: confirm runs-code
    lint c: read-only
    lint c --with-subcharts: confirm reads-outside
    dependency list c: confirm reads-outside
    template web: confirm reads-outside
    lint c web: confirm reads-outside

- name: a negated line ignores all that it does not match
  files: {.helmignore: "!*.yaml", a.yaml: "", a.txt: "", templates/a.yaml: ""}
  facts:
    chart-files of lint: [.helmignore, a.yaml]

- name: files that lint opens even if they are ignored
  files: {~/a.yaml: "a: b", .helmignore: "*.yaml", values.yaml: "-> {root}/home/a.yaml"}
  lines:
    lint: confirm reads-outside

- name: a chart's symlink to a folder outside is not looked into
  files: {~/private/a.yaml: "", c/files: "-> {root}/home/private"}
  facts:
    chart-files of template c: [c/files]
  lines:
    template c: confirm reads-outside

- name: a chart that cannot be fetched
  replies:
    search repo --output=json -- stable/(web|we): '[{"name": "stable/web"}]'
    search repo --output=json --version=9 -- stable/web: "[]"
  lines:
    template web stable/web: confirm redirects
    template web stable/web --skip-schema-validation: read-only
    template web stable/web --version 9: read-only
    template web stable/we: read-only
    template web unknown/web: read-only
    lint stable/web: read-only
    show values stable/web: read-only
