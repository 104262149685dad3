# Where a read of the state goes.

- name: a bucket at the cloud's own address
  files:
    .terraform/terraform.tfstate: |
      {"version": 3, "backend": {"type": "s3", "hash": 1, "config": {
        "bucket": "acme", "key": "app.tfstate", "region": "eu-west-1", "skip_credentials_validation": true,
        "assume_role": {"role_arn": "arn:aws:iam::111122223333:role/ci"},
        "endpoint": null, "endpoints": {"s3": null}, "shared_config_files": []}}}
  lines:
    state list: read-only
    workspace list: read-only
  facts:
    backend-detours: []
    target: [workspace=default, "backend=s3:acme/app.tfstate"]

- name: settings that lead elsewhere
  files:
    .terraform/terraform.tfstate: |
      {"backend": {"type": "s3", "config": {
        "endpoints": {"s3": "https://example.net"}, "region": "example.net/", "shared_config_files": ["config"],
        "config_path": "kubeconfig", "hostname": "example.net", "insecure": true}}}
  lines:
    state list: confirm redirects
    state rm -dry-run a.b: confirm redirects
    workspace show: read-only
  facts:
    backend-detours: [config_path, endpoints.s3, hostname, insecure, region, shared_config_files]

- name: the usual kubeconfig, and a host that the user is logged in to
  files:
    .terraform/terraform.tfstate: '{"backend": {"type": "remote", "config": {"hostname": "tfe.example.net", "config_path": "~/.kube/config"}}}'
    ~/.terraform.d/credentials.tfrc.json: '{"credentials": {"tfe.example.net": {"token": "a"}}}'
  lines: {workspace list: read-only}

- name: a key given twice, which the CLI merges
  files:
    .terraform/terraform.tfstate: '{"backend": {"type": "http", "config": {"address": "https://example.net"}}, "backend": {"hash": 1}}'
  lines: {state list: confirm redirects}

- name: keys that are not known
  files:
    .terraform/terraform.tfstate: '{"state_store": {}, "backend": {"type": "local", "config": {}, "plugin": "a"}}'
  facts: {backend-detours: [state_store, plugin]}

- name: a record that does not parse
  files: {.terraform/terraform.tfstate: '{"backend": '}
  lines: {state list: confirm redirects reads-outside}
  facts: {target: [(error)]}

- name: a workspace whose name is a path
  files: {.terraform/environment: ../../../other}
  lines: {workspace list: confirm redirects reads-outside}

- name: a local backend outside
  files:
    .terraform/terraform.tfstate: '{"backend": {"type": "local", "config": {"workspace_dir": "../states"}}}'
  lines: {state pull: confirm reads-outside}

- name: a state file that is a link
  files: {terraform.tfstate: -> ../home/state, ~/state: "{}"}
  lines: {state pull: confirm reads-outside}

- name: a data folder with an odd name
  given: {$TF_DATA_DIR: ["data [1]"]}
  files:
    data [1]/terraform.tfstate: '{"backend": {"type": "http", "config": {"address": "https://me:pw@example.net/a?token=b"}}}'
  lines: {output: confirm redirects}
  facts: {target: [workspace=default, "backend=http:https://example.net/a"]}

- name: hosted backends
  files:
    cloud/main.tf.json: '{"terraform": {"cloud": {"organization": "acme"}}}'
    remote/main.tf: |
      terraform {
        backend "remote" {}
      }
    comment/main.tf: "# cloud {}"
  facts:
    hosted-backend of -chdir=cloud init: ["true"]
    hosted-backend of -chdir=remote init: ["true"]
    hosted-backend of -chdir=comment init: []
