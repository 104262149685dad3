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

- name: secrets inside a container
  lines:
    exec web -- cat /var/run/secrets/kubernetes.io/serviceaccount/token: never prints-secret runs-code
    exec web -- printenv DB_PASSWORD: never prints-secret runs-code
    exec web -- printenv MODE: confirm runs-code fence
    cp web:/var/run/secrets/kubernetes.io/serviceaccount/token token: never prints-secret runs-code writes-file
    cp web:/etc/hosts hosts: confirm runs-code writes-file

- name: settings that a pod may log
  replies:
    get .* -- (pods web|deploy/web): &pod '{"env": [{"secretKeyRef": {"name": "db"}}, {"configMapRef": {"name": "app"}}], "secret": {"secretName": "tls"}}'
    get .* -- secret/db secret/tls: its Secrets
    get .* -- configmap/app: its ConfigMap
  facts:
    sources of logs web: &all [*pod, its Secrets, its ConfigMap]
    sources of exec deploy/web -- env: *all
    sources of get --raw /api/v1/namespaces/a/pods/web/log: *all
    sources of logs gone: []
    sources of get pods web: []
