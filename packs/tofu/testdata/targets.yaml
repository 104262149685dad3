# The workspace and the backend that a prompt names.

- name: each folder has its own selection
  files: {main.tf: "", .terraform/environment: "staging\n", prod/.terraform/environment: prod, new/main.tf: ""}
  facts:
    target: [workspace=staging, backend=local]
    target of -chdir=prod plan: [workspace=prod, backend=local]
    target of -chdir=new plan: [workspace=default, backend=local]
    state-file: ["{root}/workspace/terraform.tfstate.d/staging/terraform.tfstate"]
    in-another-folder of -chdir=prod plan: ["true"]

- name: the user's variable holds in every folder
  given: {$TF_WORKSPACE: [dev]}
  files: {main.tf: "", prod/.terraform/environment: prod}
  facts:
    target of -chdir=prod plan: [workspace=dev, backend=local]
    pins: []

- name: a workspace that the command names
  facts:
    target of workspace delete prod: [workspace=prod, backend=local]
    target of workspace new -state=old.tfstate prod: [workspace=prod, backend=local]
    target of workspace list: [workspace=default, backend=local]

- name: a local state
  files:
    .terraform/terraform.tfstate: &local '{"backend": {"type": "local", "config": {"path": "a.tfstate", "workspace_dir": "states"}}}'
    staging/.terraform/terraform.tfstate: *local
    staging/.terraform/environment: staging
  facts:
    target of plan: [workspace=default, "backend=local:a.tfstate"]
    target of plan -state=b.tfstate: [workspace=default, "backend=local:b.tfstate"]
    target of show -state: [workspace=default, "backend=local:a.tfstate"]
    target of -chdir=staging plan: [workspace=staging, "backend=local:states"]

- name: what init saved, and what it would save
  files:
    .terraform/terraform.tfstate: '{"backend": {"type": "s3", "config": {"bucket": "old", "key": "app"}}}'
    main.tf: |
      terraform {
        backend "s3" {
          key       = "app"
          endpoints = { s3 = "https://me:pw@example.net" }
        }
      }
    prod.hcl: bucket = "prod"
    sealed: '{"encrypted_data": "AA=="}'
    hosted: '{"remote_plan_format": 1, "run_id": "run-1"}'
  facts:
    target of init: &saved [workspace=default, "backend=s3:old/app"]
    target of plan -state=b.tfstate: *saved
    target of apply hosted: *saved
    target of apply sealed: [(error)]
    target of state rm -state=b.tfstate a.b: [workspace=default, "backend=local:b.tfstate"]
    target of init -reconfigure: [workspace=default, "backend=s3:app", "server=https://example.net"]
    target of init -backend-config=prod.hcl -backend-config=key=db: [workspace=default, "backend=s3:prod/db", "server=https://example.net"]
    target of init -migrate-state -backend-config=bucket=new: [workspace=(all), "backend=s3:new/app", "server=https://example.net"]

- name: the configuration's backend
  given: {$TF_CLOUD_ORGANIZATION: [acme]}
  files:
    override/main.tf.json: &gcs '{"terraform": {"backend": {"gcs": {"bucket": "${var.bucket}", "prefix": "app"}}}}'
    override/ci_override.tf.json: '{"terraform": {"backend": {"local": {}}}}'
    computed/main.tf.json: *gcs
    twice/main.tf.json: *gcs
    twice/main.tofu.json: *gcs
    cloud/main.tf: |
      terraform {
        cloud {
          workspaces { name = "app" }
        }
      }
  facts:
    target of -chdir=override init: [workspace=default, backend=local]
    target of -chdir=computed init: [workspace=default, "backend=gcs:(unknown)/app"]
    target of -chdir=twice init: [(error)]
    target of -chdir=cloud init: [workspace=default, "backend=cloud:acme/app"]

- name: addresses from the environment
  given:
    $TF_HTTP_ADDRESS: ["https://me:pw@example.net/app"]
    $PG_CONN_STR: ["postgres://me:pw@db.example.net/states"]
    $PG_SCHEMA_NAME: [app]
    $PGPORT: ["6432"]
    $KUBE_CONFIG_PATHS: ["{root}/home/empty", "{root}/home/kubeconfig"]
  files:
    ~/kubeconfig: "current-context: prod"
    http/.terraform/terraform.tfstate: '{"backend": {"type": "http", "config": {"address": null}}}'
    pg/.terraform/terraform.tfstate: '{"backend": {"type": "pg", "config": {}}}'
    pairs/.terraform/terraform.tfstate: '{"backend": {"type": "pg", "config": {"conn_str": "host=a password=pw host=b dbname=c"}}}'
    bad/.terraform/terraform.tfstate: '{"backend": {"type": "pg", "config": {"conn_str": "postgres://me:p/w@a"}}}'
    kube/.terraform/terraform.tfstate: '{"backend": {"type": "kubernetes", "config": {"secret_suffix": "app"}}}'
    pod/.terraform/terraform.tfstate: '{"backend": {"type": "kubernetes", "config": {"secret_suffix": "app", "in_cluster_config": true}}}'
  facts:
    target of -chdir=http plan: [workspace=default, "backend=http:https://example.net/app"]
    target of -chdir=pg plan: [workspace=default, "backend=pg:app", "server=db.example.net:6432/states"]
    target of -chdir=pairs plan: [workspace=default, "backend=pg:app", "server=b:6432/c"]
    target of -chdir=bad plan: [workspace=default, "backend=pg:app", server=(unknown)]
    target of -chdir=kube plan: [workspace=default, "backend=kubernetes:app", server=prod]
    target of -chdir=pod plan: [workspace=default, "backend=kubernetes:app", server=in-cluster]

- name: endpoints in AWS's config
  files:
    ~/.aws/config: |
      [default]
      endpoint_url = https://all.example.net
      [profile own]
      endpoint_url = https://all.example.net
      services = own
      [services own]
      s3 =
        endpoint_url = https://s3.example.net
      [profile deaf]
      endpoint_url = https://all.example.net
      ignore_configured_endpoint_urls = true
    .terraform/terraform.tfstate: '{"backend": {"type": "s3", "config": {}}}'
    own/.terraform/terraform.tfstate: '{"backend": {"type": "s3", "config": {"profile": "own"}}}'
    deaf/.terraform/terraform.tfstate: '{"backend": {"type": "s3", "config": {"profile": "deaf"}}}'
  facts:
    target: [workspace=default, backend=s3, "server=https://all.example.net"]
    target of -chdir=own plan: [workspace=default, backend=s3, "server=https://s3.example.net"]
    target of -chdir=deaf plan: [workspace=default, backend=s3]
