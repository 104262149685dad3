# The rules that go with cluster.yaml.

- when: [--help]
  help: true
  matches: [version --help]
  misses: [version --help=false]

- when: [--kubeconfig]
  effect: redirects
  why: uses another kubeconfig, which can name any server or login program
  matches: [version --kubeconfig other]

- when: ["@logs-bodies"]
  mask: bodies
  matches: [version -v 8, "version --vmodule=*=9", version -n a-v=9]
  misses: [version -v=6]

# Login plugins keep their tokens in these places.
- when: ["@login-plugins"]
  for: reads
  writable:
    - ${XDG_CACHE_HOME:-~/.cache}
    - ~/.kube/cache
    - ~/.kube/gke_gcloud_auth_plugin_cache
    - ~/.aws/cli/cache
    - ~/.aws/sso/cache
    - ~/.aws/login/cache
    - ~/.config/doctl/cache
    - ~/.config/pinniped
    - ~/.oci/sessions
    - ~/.tsh/keys
  files: {~/.kube/config: "users: [{user: {exec: {command: aws}}}]"}
  matches: [version]

# The first login with a role has to make its cache folder.
- when: ["@login-plugins /.*aws.*/"]
  for: reads
  writable: [~/.aws/cli/cache/]
  files: {~/.kube/config: "users: [{user: {exec: {command: aws}}}]"}
  matches: [version]

# These two rewrite files all over their folder.
- when: ["@login-plugins /.*gcloud.*/"]
  for: reads
  writable: ["${CLOUDSDK_CONFIG:-~/.config/gcloud}"]
  files: {~/.kube/config: "users: [{user: {exec: {command: gke-gcloud-auth-plugin}}}]"}
  matches: [version]

- when: ["@login-plugins /.*kubelogin.*/"]
  for: reads
  writable: ["${AZURE_CONFIG_DIR:-~/.azure}"]
  files: {~/.kube/config: "users: [{user: {exec: {command: kubelogin}}}]"}
  matches: [version]

# The built-in OIDC login puts a lock file beside each kubeconfig, and saves the refreshed token.
- when: ["@login-providers /oidc/"]
  for: reads
  writable: ["${CLIGATE_KUBECONFIG_FOLDERS}"]
  files: {~/.kube/config: "users: [{user: {auth-provider: {name: oidc}}}]"}
  matches: [version]
