- name: the namespace that a call names
  files:
    ~/.kube/config: &config "{current-context: c, contexts: [{name: c, context: {cluster: c, namespace: shop}}], clusters: [{name: c, cluster: {server: s}}]}"
  facts:
    target of delete pods --all -A -n db: [context=c, namespace=(all), server=s]
    target of delete pods --all -A=false: [context=c, namespace=shop, server=s]
    target of delete --raw /apis/apps/v1/namespaces/db/deployments/a -n web: [context=c, namespace=db, server=s]
    target of delete --raw /api/v1/namespaces/db/../prod/pods/a: [context=c, namespace=(all), server=s]
    target of delete --raw /api/v1/nodes/a: [context=c, namespace=(all), server=s]
    target of cluster-info dump --namespaces b,a: [context=c, "namespace=a,b", server=s]
    target of cp a/b.txt db/web:/tmp -n web: [context=c, namespace=db, server=s]
    target of cp a/b.txt web:/tmp/b: [context=c, namespace=shop, server=s]

- name: with no --namespace, each object goes where its manifest says
  files:
    ~/.kube/config: *config
    k8s/db.yaml: "metadata: {namespace: db}\n---\nkind: List\nitems: [{metadata: {namespace: cache}}]"
    k8s/plain.json: '{"metadata": {"name": "a"}}'
    k8s/notes.txt: "metadata: {namespace: notes}"
    k8s/deep/a.yml: "metadata: {namespace: deep}"
    a,b$c.yaml: "metadata: {namespace: odd}"
    broken.yaml: "metadata: {"
  facts:
    target of apply -f k8s/db.yaml: [context=c, "namespace=cache,db", server=s]
    target of apply -f k8s/db.yaml -n db: [context=c, namespace=db, server=s]
    target of apply -f k8s: [context=c, "namespace=cache,db,shop", server=s]
    target of apply -R -f k8s: [context=c, "namespace=cache,db,deep,shop", server=s]
    target of apply -f k8s/notes.txt,k8s/plain.json: [context=c, "namespace=notes,shop", server=s]
    target of apply -f 'k8s/d*': [context=c, "namespace=cache,db,deep", server=s]
    target of apply -f '"a,b$c.yaml"': [context=c, namespace=odd, server=s]
    target of apply -f broken.yaml: &unknown [context=c, namespace=(as its files say), server=s]
    target of apply -f k8s/db.yaml,-: *unknown
    target of apply -f /dev/null: *unknown
    target of expose -f k8s/db.yaml: [context=c, namespace=shop, server=s]
    target of apply -f https://example.net/a.yaml: *unknown

- name: a kustomization's namespace
  files:
    ~/.kube/config: *config
    prod/kustomization.yml: "namespace: prod"
    moved/kustomization.yaml: "{namespace: prod, replacements: [{path: r.yaml}]}"
    base/kustomization.yaml: "resources: [a.yaml]"
  facts:
    target of apply -k prod: [context=c, namespace=prod, server=s]
    target of apply -k moved: *unknown
    target of apply -k base: *unknown
    target of apply -k missing: *unknown

- name: what has no namespace
  replies:
    api-resources --namespaced=false .*: |
      nodes            no            v1                   false   Node
      clusterissuers   ciss,issuer2  cert-manager.io/v1   false   ClusterIssuer
      clusterpolicies                kyverno.io/v1        false   ClusterPolicy
  files:
    ~/.kube/config: *config
    role.yaml: "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole}\n---\n{apiVersion: v1, kind: Pod}"
    space.yaml: "{apiVersion: v1, kind: Namespace, metadata: {name: db}}"
    custom.yaml: "{apiVersion: kyverno.io/v1, kind: ClusterPolicy}"
  facts:
    target of version: &none [context=c, namespace=(none), server=s]
    target of config current-context -n db: *none
    target of cordon a: *none
    target of create clusterrolebinding a: *none
    target of get nodes -A: *none
    target of get ns db: *none
    target of delete StorageClasses.storage.k8s.io a -n db: *none
    target of label no/a b=c: *none
    target of edit crd a: *none
    target of delete ciss a: *none
    target of delete clusterissuers.v1.cert-manager.io a: *none
    target of apply -f custom.yaml: *none
    target of get nodes,pods: &both [context=c, "namespace=(none),shop", server=s]
    target of apply -f role.yaml: *both
    target of apply -f role.yaml -n db: &db [context=c, "namespace=(none),db", server=s]
    target of delete ns db -n web: *db
    target of create ns db: *db
    target of delete -f space.yaml: *db
    target of delete ns -l a=b: &all [context=c, namespace=(all), server=s]
    target of drain a: *all
    target of describe node a: *all
    target of get nodes,pods -A: [context=c, "namespace=(all),(none)", server=s]
    target of get all: &shop [context=c, namespace=shop, server=s]
    target of delete certificates a: *shop
    target of delete nodes.longhorn.io a: *shop
    target of logs node: *shop
    target of delete ciss a --server s: *shop
