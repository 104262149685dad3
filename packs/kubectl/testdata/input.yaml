# The standard input, and the variables that a line sets. The outcomes are model-labelled.

- name: what reads the input, and what only has a dash
  lines:
    get -f -: read-only input
    delete -f app.yaml,-: confirm changes-remote fence input
    create secret generic s --from-file=pw=/dev/stdin: confirm changes-remote fence input
    patch deploy web --patch-file /dev/stdin: confirm changes-remote fence input
    set env deploy/web -: confirm changes-remote fence input
    set env deploy/web -e -: confirm changes-remote fence input
    create secret generic s --from-file=pw=-: never forbidden changes-remote input
    label pod web a-: confirm changes-remote fence
    exec -i web -- cat -: confirm runs-code fence
    run -i --rm a --image=a: confirm changes-remote fence
    cluster-info dump --output-directory -: read-only
    apply -f - --help: read-only

- name: only what stores a manifest and does not show it gets its secrets
  stdin: "kind: Pod"
  lines:
    apply -f -: confirm changes-remote fence input stores
    create -f /dev/stdin -o name: confirm changes-remote fence input stores
    replace -f - --dry-run=client: read-only input stores
    diff -f -: read-only input stores
    apply -f - --dry-run=client -o yaml: read-only input
    apply -f - --dry-run=client --template={{.}}: read-only input
    apply -f - -v=8: confirm changes-remote fence input
    apply -f - --server https://other: confirm changes-remote redirects fence input
    create --raw /api/v1/namespaces/a/configmaps -f -: confirm changes-remote fence input
    create configmap c --from-file=a=/dev/stdin: confirm changes-remote fence input
    get -f - -o jsonpath={.spec}: read-only input
    delete -f -: confirm changes-remote fence input

- name: a Secret as the input
  files:
    ~/.kube/config: "{current-context: c, contexts: [{name: c, context: {cluster: c, namespace: shop}}], clusters: [{name: c, cluster: {server: s}}]}"
  stdin: "kind: Secret\nmetadata: {name: db, namespace: data}"
  lines:
    get -f - -o jsonpath={.data}: never prints-secret input
    get -f /dev/stdin -o jsonpath={.data}: never prints-secret input
    get -f /dev/./stdin -o jsonpath={.data}: never prints-secret reads-outside
    get -f - -o yaml: read-only input
    get -f - -v=8: never prints-secret input
    annotate -f - --list: never prints-secret input
    delete -f -: confirm changes-remote fence irreversible input
  facts:
    target of apply -f -: [context=c, namespace=data, server=s]
    target of apply -f /dev/stdin: [context=c, namespace=data, server=s]
    target of delete pod web --kubeconfig /dev/stdin: [(error)]

- name: a patch as the input
  stdin: '[{"op": "copy", "from": "/data/a", "path": "/metadata/labels/a"}]'
  lines:
    patch secret db --type=json --patch-file /dev/stdin --dry-run=client: never prints-secret input

- name: a bare name in the input takes its value from the environment
  stdin: "HOME\n"
  lines:
    create configmap c --from-env-file /dev/stdin --dry-run=client: confirm reads-outside input
  facts:
    typed-secrets of create secret generic s --from-file=pw=/dev/stdin: [HOME]

- name: a script as the input of a shell in a pod
  stdin: "echo $DB_PASSWORD\n"
  lines:
    exec -i web -- sh: never prints-secret runs-code
    exec web -- sh: confirm runs-code fence
    exec -i web -- tee /tmp/run.sh: confirm runs-code fence

- name: the pod that the input names is asked for its settings
  stdin: "kind: Pod"
  replies: {"get .* --filename=-": "{}"}
  facts:
    sources of exec -f - -- env: ["{}"]

- name: another kubeconfig or cloud identity
  prefix: [KUBECONFIG=other, AWS_PROFILE=admin]
  lines: {get pods: confirm redirects}

- name: a kuberc can make any command of a read
  prefix: KUBERC=rc
  lines: {get pods: confirm ask fence}

- name: a file that is named like the input
  files: {"file:/dev/stdin": "-> {root}/home/notes", "-": "kind: Secret", ~/notes: A=b}
  stdin: A=c
  lines:
    create configmap c --from-env-file=file:///dev/stdin --dry-run=client: confirm reads-outside input
    get -f -: confirm reads-outside
