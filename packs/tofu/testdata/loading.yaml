# What a read opens as the configuration loads.

- name: the files of a configuration
  files: {a.tf: "", b.tf.json: "{}", c.tofu: "", terraform.tfvars: "", d.auto.tfvars.json: "", prod.tfvars: "", m/e.tf: ""}
  facts:
    configuration:
      - "{root}/workspace/a.tf"
      - "{root}/workspace/b.tf.json"
      - "{root}/workspace/c.tofu"
      - "{root}/workspace/terraform.tfvars"
      - "{root}/workspace/d.auto.tfvars.json"

- name: a file that is named like a pattern
  files: {"*.tf": "", a.tf: ""}
  facts:
    configuration: ["{root}/workspace/*.tf", "{root}/workspace/a.tf"]

- name: links that lead out
  files:
    ~/notes: ""
    a [1]/main.tf: -> ../../home/notes
    lock/.terraform.lock.hcl: -> ../../home/notes
    side/tests/a.tftest.hcl: -> ../../../home/notes
  lines:
    "'-chdir=a [1]' output": confirm reads-outside
    -chdir=lock output: confirm reads-outside
    -chdir=side fmt -check: confirm reads-outside
    -chdir=side output: read-only
    fmt -check -recursive: confirm reads-outside

- name: only what an early expression uses counts
  files:
    main.tf: |
      locals {
        name   = trimspace(file("${path.module}/name"))
        source = "./${local.name}${local.source}"
        key    = file("~/.ssh/id_rsa.pub")
      }
      module "a" {
        source = local.source
        key    = local.key
      }
  lines: {providers: read-only}
  facts: {opened-for-modules: ["{root}/workspace/name"]}

- name: each way to open a file outside
  files:
    digest/main.tf: 'module "a" { version = core::filesha256("../../key") }'
    for-each/main.tf: 'provider "aws" { for_each = fileset("../..", "*") }'
    pattern/main.tf: 'provider "aws" { for_each = fileset(".", "../../*") }'
    home/main.tf: 'module "a" { source = file("~/key") }'
    computed/main.tf: 'module "a" { source = file(var.path) }'
    loop/main.tf: 'module "a" { source = [for path in [{ module = "/etc" }] : file("${path.module}/hosts")][0] }'
    string/main.tf: 'module "a" { source = templatestring(local.a, {}) }'
    template/main.tf: 'module "a" { source = templatefile("source", {}) }'
    template/source: '${file("../../key")}'
    index/main.tf: |
      locals { a = file("../../key") }
      module "a" { source = local["a"] }
    json/main.tf.json: '{"locals": {"a": [{"${fil\u0065(\"../../key\")}": 1}]}, "module": {"a": {"source": "${local.a}"}}}'
    validation/main.tf: |
      variable "a" {
        validation { condition = var.a == file("../../key") }
      }
      module "a" { source = var.a }
  lines:
    -chdir=digest providers: confirm reads-outside
    -chdir=digest state list: read-only
    -chdir=for-each providers: confirm reads-outside
    -chdir=pattern providers: confirm reads-outside
    -chdir=home providers: confirm reads-outside
    -chdir=computed providers: confirm reads-outside
    -chdir=loop providers: confirm reads-outside
    -chdir=string providers: confirm reads-outside
    -chdir=template providers: confirm reads-outside
    -chdir=index providers: confirm reads-outside
    -chdir=json providers: confirm reads-outside
    -chdir=validation providers: confirm reads-outside

- name: a child's source, from its parent's input
  files:
    .terraform/modules/modules.json: '{"Modules": [{"Dir": "."}, {"Dir": "m"}]}'
    main.tf: |
      module "m" {
        source = "./m"
        name   = file("../key")
      }
    m/main.tf: 'module "n" { source = var.name }'
  lines: {state pull: confirm reads-outside}

- name: a child or a manifest that does not parse
  files:
    child/.terraform/modules/modules.json: '{"Modules": [{"Dir": "m"}]}'
    child/m/main.tf: "module {"
    manifest/.terraform/modules/modules.json: "{"
  lines:
    -chdir=child providers: confirm reads-outside
    -chdir=child state list: read-only
    -chdir=manifest providers: confirm reads-outside

- name: a block of an unknown kind could use any local
  files:
    main.tf: |
      locals { a = file("../key") }
      vault "a" {}
  lines: {state list: confirm reads-outside}

- name: the backend's settings
  files:
    backend/main.tf: |
      terraform {
        backend "local" { path = file("../../key") }
      }
    cloud/main.tf.json: '{"terraform": {"cloud": {"workspaces": {"name": "${file(\"../../key\")}"}}}}'
  lines:
    -chdir=backend output: confirm reads-outside
    -chdir=cloud workspace list: confirm reads-outside

- name: modules that lead out
  files:
    ~/notes: ""
    vpc/main.tf: ""
    linked/main.tf: -> ../../home/notes
    inside/.terraform/modules/modules.json: '{"Modules": [{"Dir": "."}, {"Dir": "../vpc"}]}'
    outside/.terraform/modules/modules.json: '{"Modules": [{"Dir": "../../vpc"}]}'
    link/.terraform/modules/modules.json: '{"Modules": [{"Dir": "../linked"}]}'
  lines:
    -chdir=inside providers: read-only
    -chdir=outside providers: confirm reads-outside
    -chdir=outside state list: read-only
    -chdir=link state pull: confirm reads-outside
