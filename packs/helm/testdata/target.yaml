- name: the kubeconfig, and then the options
  files:
    ~/.kube/config: &config |
      current-context: lab
      contexts: [{name: lab, context: {cluster: lab, namespace: shop}}, {name: prod, context: {cluster: prod}}]
      clusters: [{name: lab, cluster: {server: "https://lab.example"}}, {name: prod, cluster: {server: "https://prod.example"}}]
  facts:
    target: [context=lab, namespace=shop, server=https://lab.example]
    target of list -A -n db: [context=lab, namespace=(all), server=https://lab.example]
    target of uninstall web --kube-context prod -n db: [context=prod, namespace=db, server=https://prod.example]
    target of uninstall web --kube-apiserver https://a.example --kube-as-user jane: [context=lab, namespace=shop, server=https://a.example, user=jane]

- name: variables come between the two
  files: {~/.kube/config: *config}
  given: {$HELM_KUBECONTEXT: [prod], $HELM_NAMESPACE: [db], $HELM_KUBEAPISERVER: [b.example], $HELM_KUBEASUSER: [joe]}
  facts:
    target: [context=prod, namespace=db, server=b.example, user=joe]
    target of uninstall web -n web --kube-context lab: [context=lab, namespace=web, server=b.example, user=joe]
    target of uninstall web --namespace= --kube-context= --kube-apiserver= --kube-as-user=: [context=lab, namespace=shop, server=https://lab.example]

- name: a value that helm takes for a namespace
  lines:
    upgrade web stable/web -fnginx.yaml: confirm changes-remote redirects fence
    upgrade web stable/web -f nginx.yaml: confirm changes-remote fence
