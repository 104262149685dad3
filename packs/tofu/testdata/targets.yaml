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
