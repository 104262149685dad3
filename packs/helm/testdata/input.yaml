# The standard input, and the variables that a line sets. The outcomes are model-labelled.

- name: what reads the input
  files: &chart {chart/Chart.yaml: "", chart/templates/a.yaml: "{{ .Values.a }}"}
  lines:
    template chart -f a.yaml,-: read-only input
    lint chart --set-file a=-: read-only input
    template chart -f /dev/stdin: read-only input
    template chart -f ' -': never forbidden
    template chart --set-file 'a={b,-}': never forbidden reads-outside
    template chart --set a=-: read-only
    template web -: never forbidden input
    registry login other -u me --password-stdin: confirm changes-local input
    repo add private https://other --username me --password-stdin: confirm changes-local input
    package chart --sign --passphrase-file -: confirm writes-file input

- name: only what stores the values and does not show them gets their secrets
  files: *chart
  stdin: "a: b\n"
  lines:
    upgrade web chart -f -: confirm changes-remote fence input stores
    install web chart -f a.yaml -f - -o table: confirm changes-remote fence input stores
    upgrade web chart -f - --debug: confirm changes-remote fence input
    upgrade web chart -f - -o yaml: confirm changes-remote fence input
    upgrade web chart -f - --kube-apiserver https://other: confirm changes-remote redirects fence input
    upgrade web chart -f - --dry-run: read-only input
    template chart -f - --dry-run=server: confirm runs-code input
  facts:
    new-values of upgrade web chart -f -: ["true"]
    typed-secrets of registry login other --password-stdin: ["a: b"]

- name: a template in the input could look up a Secret
  files: *chart
  stdin: 'a: {{ lookup "v1" "Secret" "a" "db" }}'
  lines:
    template chart -f - --dry-run=server: never prints-secret runs-code input
    template chart --set-file a=- --dry-run=server: never prints-secret runs-code input

- name: a credential in the input
  files: {<<: *chart, ~/.kube/config: "users: [{user: {token: made-up-token}}]"}
  stdin: "a: made-up-token"
  lines:
    template chart -f -: never prints-secret input
    template chart --set-file a=-: never prints-secret input

- name: a line chooses the context and the namespace
  files:
    ~/.kube/config: "{current-context: a, contexts: [{name: a}, {name: b, context: {cluster: b}}], clusters: [{name: b, cluster: {server: s}}]}"
  prefix: [HELM_KUBECONTEXT=b, HELM_NAMESPACE=shop]
  lines: {list: read-only}
  facts:
    target of uninstall web: [context=b, namespace=shop, server=s]
    target of uninstall web -n db: [context=b, namespace=db, server=s]

- name: another server
  prefix: HELM_KUBEAPISERVER=https://other
  lines: {list: confirm redirects}
