# What every CLI that reads a kubeconfig shares. A pack that includes this file and cluster-rules.yaml
# defines one fact, `chosen`: the kubeconfig, context, namespace, server and user that a call names itself.
# Its value is a JSON object with any of those keys, and `cluster` and `login`. See Choice in target.go.

writable: ["${KUBECACHEDIR:-~/.kube/cache/}"]
include: [kubectl/clouds.yaml]
variables: [KUBECONFIG, KUBERNETES_MASTER, KUBERNETES_SERVICE_HOST, KUBERNETES_SERVICE_PORT, POD_NAMESPACE]
prefixes:
  redirects: [KUBECONFIG, KUBERNETES_MASTER, KUBERNETES_SERVICE_*]
credential-files:
  - ~/.kube/config
  - ${KUBECONFIG}
  - ~/.kube/cache/oidc-login/*
  - ~/.kube/gke_gcloud_auth_plugin_cache
  - /etc/kubernetes/*.conf
  - /etc/rancher/k3s/k3s.yaml
  - /var/run/secrets/**

facts:
  kubeconfig-files: go:kubectl.kubeconfig-files

  pins: go:kubectl.pins
  # The context that the user has switched to behind the pin.
  switched: go:kubectl.switched
  target: go:kubectl.target
  target-faults: go:kubectl.target-faults

  cluster-credentials: go:kubectl.cluster-credentials
  # Those of them that `config view` prints in clear.
  unhidden-credentials: go:kubectl.unhidden-credentials
  login-plugins: go:kubectl.login-plugins
  login-providers: go:kubectl.login-providers

  # Has a value at a log level that shows what the server sends: -v=8 and up, in any spelling.
  logs-bodies: go:kubectl.logs-bodies

masks:
  objects:
    # Any whole Secret is masked anyway. This is for one that is cut off before its kind.
    - when: {kind: Secret}
      mask: [data.*]
    # Tools keep a copy of the whole object in an annotation. Those that say who owns it stay.
    - when: {kind: Secret}
      mask: [metadata.annotations.*]
      keep: '^(?:(?:meta\.)?helm\.sh/|cert-manager\.io/|kubernetes\.io/service-account\.|argocd\.argoproj\.io/(?:tracking-id|sync-|hook))'
    - when: {kind: SecretList}
      mask: [items.*.metadata.annotations.*]
    # Errors that quote the whole object.
    - line: 'patch: Invalid value: "(?P<value>.+)": '
    - line: '^\s+map\[(?:string\]interface \{\}\{|apiVersion:)(?P<value>.+)'
  # Requests and replies in the client's log are cut short or in hex, so they have no structure to go by.
  bodies:
    - line: ' Body(?:" body=|: )(?P<value>.{3,})'
    - line: '^\t(?P<value>(?:[{\s]|[0-9a-f]{8}  ).*)'
