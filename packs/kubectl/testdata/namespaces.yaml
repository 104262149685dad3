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
