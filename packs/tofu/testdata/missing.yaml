# A backend that is asked for a state which it lacks creates it.

- name: local workspaces
  files:
    there/.terraform/environment: staging
    there/terraform.tfstate.d/staging/terraform.tfstate: ""
    moved/.terraform/environment: staging
    moved/.terraform/terraform.tfstate: '{"backend": {"type": "local", "config": {"workspace_dir": "states"}}}'
    moved/states/staging/terraform.tfstate: ""
    gone/.terraform/environment: staging
  lines:
    -chdir=there state list: read-only
    -chdir=moved state list: read-only
    -chdir=gone state list: confirm ask
    -chdir=gone workspace list: read-only

- name: a workspace that the backend lists
  given: {$TF_WORKSPACE: [staging]}
  files: &backends
    s3/.terraform/terraform.tfstate: '{"backend": {"type": "s3", "config": {}}}'
    gcs/.terraform/terraform.tfstate: '{"backend": {"type": "gcs", "config": {}}}'
    remote/.terraform/terraform.tfstate: '{"backend": {"type": "remote", "config": {}}}'
    tags/.terraform/terraform.tfstate: '{"backend": {"type": "cloud", "config": {"workspaces": {"tags": ["app"]}}}}'
    name/.terraform/terraform.tfstate: '{"backend": {"type": "cloud", "config": {"workspaces": {"name": "staging"}}}}'
    consul/.terraform/terraform.tfstate: '{"backend": {"type": "consul", "config": {}}}'
    lockless/.terraform/terraform.tfstate: '{"backend": {"type": "consul", "config": {"lock": false}}}'
    http/.terraform/terraform.tfstate: '{"backend": {"type": "http", "config": {}}}'
    pg/.terraform/terraform.tfstate: '{"backend": {"type": "pg", "config": {"skip_table_creation": false}}}'
    other/.terraform/terraform.tfstate: '{"backend": {"type": "newfangled", "config": {}}}'
  replies: {workspace list: "  default\n* staging\n", output -json: "{}"}
  lines:
    -chdir=s3 output url: read-only
    -chdir=gcs output: read-only
    -chdir=remote output: read-only
    -chdir=tags output: read-only
    -chdir=name output: confirm ask
    -chdir=consul output: confirm ask
    -chdir=lockless output: read-only
    -chdir=pg workspace list: confirm redirects
    -chdir=other output: confirm ask

- name: a workspace that the backend does not list
  given: {$TF_WORKSPACE: [staging]}
  files: *backends
  replies: {workspace list: "  default\n  staging-2\n\nThe selected workspace staging does not exist.\n", output -json: "{}"}
  lines:
    -chdir=s3 output: confirm ask
    -chdir=s3 output url: never prints-secret # asking whether it is sensitive would create the state
    -chdir=s3 providers: confirm ask
    -chdir=s3 state rm -dry-run a.b: confirm ask
    -chdir=gcs output: confirm ask
    -chdir=remote output: confirm ask
    -chdir=tags output: confirm ask
    -chdir=lockless output: confirm ask
    -chdir=http output: read-only

- name: a list that needs the call's variables
  given: {$TF_WORKSPACE: [staging]}
  files: *backends
  replies: {workspace list -var=passphrase=a: "* staging\n"}
  lines:
    -chdir=s3 state list -var passphrase=a: read-only
    -chdir=s3 state list: confirm ask

- name: the default workspace, with no one to ask
  files: *backends
  replies: {workspace list: "* default\n"}
  lines:
    -chdir=s3 output: read-only
    -chdir=consul output: read-only
    -chdir=gcs output: confirm ask

- name: the default workspace, as the cloud's own CLI finds it
  given: {$ARM_USE_AZUREAD: ["true"], $KUBE_NAMESPACE: [infra]}
  files:
    ~/.kube/config: "current-context: lab"
    gcs/.terraform/terraform.tfstate: '{"backend": {"type": "gcs", "config": {"bucket": "acme", "prefix": "/app/"}}}'
    wildcard/.terraform/terraform.tfstate: '{"backend": {"type": "gcs", "config": {"bucket": "acme", "prefix": "*"}}}'
    azure/.terraform/terraform.tfstate: |
      {"backend": {"type": "azurerm", "config": {"storage_account_name": "acme", "container_name": "states", "key": "app", "subscription_id": "1"}}}
    kube/.terraform/terraform.tfstate: '{"backend": {"type": "kubernetes", "config": {"secret_suffix": "app", "config_path": "~/.kube/config"}}}'
    pod/.terraform/terraform.tfstate: |
      {"backend": {"type": "kubernetes", "config": {"secret_suffix": "app", "config_path": "~/.kube/config", "in_cluster_config": true}}}
  replies:
    storage objects describe gs://acme/(app|\*)/default.tfstate .*: ""
    storage blob show .* --account-name=acme --container-name=states --name=app --auth-mode=login --subscription=1: ""
    get secret tfstate-default-app .*home..kube.config --context=lab --namespace=infra: ""
  lines:
    -chdir=gcs output: read-only
    -chdir=wildcard output: confirm ask
    -chdir=azure output: read-only
    -chdir=kube output: read-only
    -chdir=pod output: confirm ask

- name: az would ask another account
  given: {$AZURE_STORAGE_CONNECTION_STRING: [AccountName=other]}
  files: {.terraform/terraform.tfstate: '{"backend": {"type": "azurerm", "config": {"storage_account_name": "acme"}}}'}
  replies: {storage blob show .*: ""}
  lines: {output: confirm ask}

- name: a hosted workspace that is chosen by name
  given: {$TF_WORKSPACE: [app], $TF_TOKEN_app_terraform_io: [a.atlasv1.b]}
  files:
    there/.terraform/terraform.tfstate: '{"backend": {"type": "cloud", "config": {"organization": "acme"}}}'
    gone/.terraform/terraform.tfstate: '{"backend": {"type": "cloud", "config": {"organization": "other"}}}'
    path/.terraform/terraform.tfstate: '{"backend": {"type": "cloud", "config": {"organization": "other/../acme"}}}'
  replies:
    .* https://app.terraform.io/api/v2/organizations/(other/../)?acme/workspaces/app: "{}"
  lines:
    -chdir=there output: read-only
    -chdir=gone output: confirm ask
    -chdir=path output: confirm ask
