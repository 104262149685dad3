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
