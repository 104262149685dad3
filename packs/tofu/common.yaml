# Shared by the tofu and terraform packs.

unset:
  - "TF_CLI_ARGS*" # they add options that no rule would see
  - "TF_LOG*" # logs hold request headers and sensitive values
  - TF_TEMP_LOG_PATH
  - TOFU_CPU_PROFILE
cosmetic: [verbose, no-color, lock-timeout]

env:
  TF_CLI_ARGS: -no-color # there is colour even on a pipe, and NO_COLOR is ignored
  TF_INPUT: "0" # a yes in the input must not answer a question, such as whether to copy the state
  TF_IN_AUTOMATION: "1"
  CHECKPOINT_DISABLE: "1"

prefixes:
  harmless: [TF_WORKSPACE, TF_VAR_*, TF_IN_AUTOMATION, TF_INPUT=0, TF_INPUT=false, CHECKPOINT_DISABLE=1]
  redirects: [TF_DATA_DIR, TF_CLI_CONFIG_FILE, TF_TOKEN_*, TF_CLOUD_*, TF_HTTP_*, KUBECONFIG, KUBE_*, PG_CONN_STR, CONSUL_*, VAULT_*, CLOUDFLARE_*]

# A backend logs in to its cloud, which may refresh a cached token.
writable:
  - ~/.aws/sso/cache
  - ~/.aws/cli/cache
  - ~/.aws/login/cache
  - "${AZURE_CONFIG_DIR:-~/.azure}"
  - ~/.kube/cache

include: [kubectl/clouds.yaml]
variables: [
  APPDATA, TERRAFORM_CONFIG, TF_CLI_CONFIG_FILE, TF_DATA_DIR, TF_ENCRYPTION, TF_WORKSPACE, XDG_CONFIG_HOME,
  # The inputs, the registries' logins, and the providers' own names for a login. A variable that is missing would take its default.
  TF_*, TOFU_*, GOOGLE_CREDENTIALS, GOOGLE_OAUTH_ACCESS_TOKEN, GOOGLE_IMPERSONATE_SERVICE_ACCOUNT, GOOGLE_PROJECT, GOOGLE_*,
  ARM_ACCESS_KEY, ARM_SAS_TOKEN, CLOUDFLARE_*, CONSUL_*, VAULT_*, KUBE_*, PGUSER, PGPASSWORD, SSH_AUTH_SOCK,
  # What the backends take their address from.
  TF_CLOUD_HOSTNAME, TF_CLOUD_ORGANIZATION, TF_HTTP_ADDRESS, CONSUL_HTTP_ADDR,
  AWS_CONFIG_FILE, AWS_SHARED_CONFIG_FILE, AWS_SHARED_CREDENTIALS_FILE, AWS_PROFILE, AWS_DEFAULT_PROFILE,
  AWS_ENDPOINT_URL, AWS_ENDPOINT_URL_S3, AWS_S3_ENDPOINT, AWS_IGNORE_CONFIGURED_ENDPOINT_URLS,
  ARM_SUBSCRIPTION_ID, ARM_USE_AZUREAD, AZURE_STORAGE_CONNECTION_STRING, GOOGLE_BACKEND_STORAGE_CUSTOM_ENDPOINT, GOOGLE_STORAGE_CUSTOM_ENDPOINT,
  ALIBABA_CLOUD_OSS_ENDPOINT, ALICLOUD_OSS_ENDPOINT, OSS_ENDPOINT, TENCENTCLOUD_ENDPOINT,
  KUBE_CONFIG_PATH, KUBE_CONFIG_PATHS, KUBE_CTX, KUBE_CTX_CLUSTER, KUBE_HOST, KUBE_IN_CLUSTER_CONFIG, KUBE_NAMESPACE,
  PG_CONN_STR, PG_SCHEMA_NAME, PG_TABLE_NAME, PGDATABASE, PGHOST, PGPORT]

credential-files:
  - ~/.terraform.d/credentials.tfrc.json
  - ~/.config/opentofu/credentials.tfrc.json
  - ~/.terraformrc
  - ~/.tofurc
  - ${APPDATA:+${APPDATA}/terraform.d/credentials.tfrc.json}
  - ${APPDATA:+${APPDATA}/terraform.rc}
  - ${APPDATA:+${APPDATA}/tofu.rc}

facts:
  # From the CLI's own config and logins, TF_ENCRYPTION, the saved backend and AWS's credentials file.
  credentials: go:tofu.credentials

  # The files that any command may parse, and those that only some do: tests, and other files of variables.
  configuration: go:tofu.configuration
  lock-file: '".terraform.lock.hcl" | files'
  side-files: go:tofu.side-files

  # The folders of the modules that init has recorded, and their files.
  module-sources: go:tofu.module-sources

  # The values of the variables that are declared sensitive. The CLI loses the mark on what a provider copies,
  # and an error or `fmt` quotes the line that sets one.
  sensitive-values: go:tofu.sensitive-values
  secrets: fact("sensitive-values") | secret("password")
  typed-secrets: fact("secrets")
  # A variable that nobody marked still has its name here, and the state has what it was made into.
  sources: |
    select(command[0] | IN("plan", "apply", "destroy", "refresh", "show", "output", "state", "console"))
    | (("*.tfvars:*.tfvars.json" | files), option("-var-file"), fact("state-file") | read?), option("-var")

  # What an apply would do, as "Plan: 1 to add, 0 to change, 0 to destroy.", or why that is not known.
  # It is empty for -refresh-only, which touches no resource.
  plan-counts: go:tofu.plan-counts

  # ---- The target: a workspace in a backend.

  workspace: go:tofu.workspace

  # The backend is the one that init saved, but for init itself the configuration's, and for a saved plan the plan's.
  # `server` is there if it is not the cloud's own: an endpoint, a database or a kubeconfig's context.
  target: go:tofu.target

  # Each folder has its own selection, so only a start folder that is a configuration is pinned.
  pins: |
    select(($ENV.TF_WORKSPACE // "") == "" and any(fact("configuration"); true))
    | "TF_WORKSPACE=\(fact("workspace"))", "CLIGATE_TF_PINNED=1"
  in-another-folder: go:tofu.in-another-folder

  # The configuration has a cloud block or the remote backend.
  hosted-backend: go:tofu.hosted-backend

  # ---- Where a read of the state goes.

  # What `init` saved. Commands use this and not the backend block, and the agent can write it too.
  backend-record: |
    "${TF_DATA_DIR:-.terraform}/terraform.tfstate" | files | read

  # The saved settings that do more than name a place at the cloud's own address: a server, a proxy,
  # a credentials file, a program. Whatever detours.go does not list as harmless counts.
  backend-detours: go:tofu.backend-detours

  # OpenTofu sets up state encryption before it reads any state. These are the key providers and methods
  # that may name a program or a key server: all but a passphrase, and a plain AWS or GCP key.
  decryption-detours: go:tofu.decryption-detours

  # The workspace is not known to exist in its backend, which would then create it. `workspace list` is asked,
  # and where that cannot tell, gcloud, az, kubectl or curl.
  missing-state: go:tofu.missing-state

  # The state file of a folder with no backend, and the paths that a local backend names.
  state-file: go:tofu.state-file
  local-backend-paths: go:tofu.local-backend-paths

  # `output NAME` prints a sensitive value bare, so the state is asked first whether NAME is one.
  # A plain local file is read as it is; otherwise the CLI is asked, if that is a read.
  # No answer counts as sensitive.
  sensitive-output: go:tofu.sensitive-output

  stdin: '"-" | read'
  # The files that the expressions in the input open.
  opened-by-input: go:tofu.opened-by-input

  # Stands in for the operand that `fmt` assumes.
  here: '"."'

masks:
  # A plan does not say beside an input variable whether it is sensitive.
  variables:
    - mask: [variables.*.value]
