- name: forms that could give a secret away
  files: {db.yaml: "kind: Secret"}
  lines:
    create --raw /api/v1/namespaces/a/serviceaccounts/b/token -f db.yaml: never prints-secret changes-remote
    create configmap c --from-file=../a --dry-run=client -o go-template={{.data}}: never prints-secret reads-outside
    create configmap c --from-file=db.yaml --dry-run=client -o go-template={{.data}}: read-only
    annotate secret db --list: never prints-secret
    annotate pod web --list: read-only
    get -f db.yaml -o jsonpath={.data}: never prints-secret

- name: log levels
  lines:
    get --raw /api/v1/secrets -v=9: never prints-secret
    get --raw /api/v1/secrets -v=7: read-only
    get secret db -v 10: never prints-secret
    get secret db -v=+8: never prints-secret
    get secret db --vmodule=a=1: never prints-secret
    get secret db -L a-v=+12b: never prints-secret
    get secret db -L --v 9: never prints-secret
    get secret db -L a-v=7: read-only
    get secret db -L a-v=b: read-only
    get secret db -l a=9: read-only
    get pods -v=9: read-only
