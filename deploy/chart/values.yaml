# Required: an image that is built from the Dockerfile, with its tag or digest.
image: ""
imagePullSecrets: []

# Required: the system config, as text. Give it with --set-file config=config.yaml. It needs `serve`, and a PostgreSQL `ledger`.
config: ""

# The name of a Secret whose keys become variables: PGUSER, PGPASSWORD, CLIGATE_CLIENT_SECRET, and any that `webhook` names.
secret: ""

clis: [kubectl, helm]
# More flags for `cligate serve`, such as --build-fence or --client-id=ID.
args: []

impersonate:
  # kubectl and helm act as the caller. The server may then act as the groups and service accounts in serve.groups.
  enabled: true
  # The users that it may act as. Empty means any, since RBAC has no patterns.
  users: []
# The cluster roles of the server's own account. Without impersonation every caller has these rights, and no others.
clusterRoles: []

replicas: 2
# How long running calls have when a pod is told to stop.
drainSeconds: 25

ingress:
  # Its host is that of serve.url.
  enabled: false
  className: ""
  tlsSecret: ""
  annotations: {}

resources:
  requests: {cpu: 100m, memory: 256Mi}
  limits: {memory: 1Gi}
serviceAccountAnnotations: {}
podAnnotations:
  prometheus.io/scrape: "true"
  prometheus.io/port: "8080"
nodeSelector: {}
tolerations: []
