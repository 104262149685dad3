- name: what needs a person, a container or a port
  files: {app.yaml: "kind: Pod"}
  lines:
    create -f app.yaml --edit: confirm changes-remote runs-code ask fence terminal
    delete pod web -i: confirm changes-remote ask fence terminal
    attach web: confirm ask
    attach web -it: confirm ask changes-remote fence
    cp web:/tmp/a a: confirm runs-code writes-file
    cp a web:/tmp/a: confirm runs-code sends-file changes-remote fence
    cp ../a web:/tmp/a: confirm runs-code sends-file changes-remote reads-outside fence
    port-forward svc/web 8080: confirm changes-local

- name: a dry run of a workspace file is a read, on the user's own cluster
  files: {app.yaml: "kind: Pod", k/kustomization.yaml: "resources: [https://other/app.yaml]"}
  lines:
    diff -f app.yaml: read-only
    diff -f app.yaml --server-side --prune -l a=b: read-only
    apply -f app.yaml --dry-run=server: read-only
    diff -f ../app.yaml: confirm reads-outside
    diff -k k: confirm redirects
    diff -f app.yaml -s https://other: confirm redirects sends-file
    apply -f app.yaml --dry-run=server --kubeconfig other: confirm redirects sends-file

- name: only a kind that may hold data is deleted for good
  files: {pod.yaml: "kind: NetworkPolicy", claim.yaml: "kind: List\nitems: [{kind: Pod}, {kind: PersistentVolumeClaim}]"}
  lines:
    delete po,svc,ingresses web: confirm changes-remote fence
    delete Deployment.apps/web: confirm changes-remote fence
    delete -f pod.yaml: confirm changes-remote fence
    delete sts db: confirm changes-remote fence irreversible
    delete widgets db: confirm changes-remote fence irreversible
    delete -f claim.yaml: confirm changes-remote fence irreversible

- name: what a grant sees of a call
  facts:
    subjects of scale deploy/web sts/db --replicas 1: [deploy/web, sts/db]
    subjects of label pod,svc web db a=b c-: [pod/web, svc/web, pod/db, svc/db]
    subjects of annotate pod web a- b=c/d: [pod/web]
    subjects of scale deploy --all --replicas 1: [(error)]
    subjects of drain a b: []
    open-terms of scale deploy/web --replicas 1: [--replicas]
    open-terms of delete pod web: []
    spellings of delete PO web: ['["po","web"]', '["po/web"]', '["pod","web"]', '["pod/web"]', '["pods","web"]', '["pods/web"]']
    spellings of delete job --all: ['["job"]', '["job.batch"]', '["jobs"]', '["jobs.batch"]']
    spellings of delete Widget/a secret/b: ['["Widget/a","secret/b"]', '["Widget/a","secrets/b"]']
    spellings of label widget/a b=c: ['["widget","a","b=c"]', '["widget","a"]', '["widget/a","b=c"]', '["widget/a"]']
    spellings of delete pod/a b: []
    spellings of delete pod/a/b: []
    spellings of drain a: []

- name: secrets that are typed into a change
  facts:
    typed-secrets of create secret generic s --from-literal a=b=c: [b=c]
    typed-secrets of patch Secret/db -p {}: ["{}"]
    typed-secrets of patch deploy web -p {}: []
