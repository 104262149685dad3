# What a read opens as the configuration loads.

- name: a module's inputs
  files:
    local/main.tf: |
      locals { key = file("../../key") }
      module "a" { key = local.key }
    direct/main.tf: |
      locals { unused = file("../../key") }
      module "a" { key = file("../../key") }
    const/main.tf: |
      variable "a" {
        const = true
        validation { condition = var.a == file("../../key") }
      }
    broken/main.tf: "module {"
  lines:
    -chdir=local state pull: confirm reads-outside
    -chdir=local state list: read-only
    -chdir=direct state pull: read-only
    -chdir=const modules: confirm reads-outside
    -chdir=broken modules: confirm reads-outside

- name: the data of mock providers
  files:
    ~/notes: ""
    inside/a.tftest.hcl: |
      mock_provider "aws" { source = "mocks" }
      mock_provider "google" {}
    outside/checks/a.tftest.json: '{"mock_provider": {"aws": {"source": "../../mocks"}}}'
    link/a.tftest.hcl: 'mock_provider "aws" { source = "mocks" }'
    link/mocks/a.tfmock.hcl: -> ../../../home/notes
    computed/a.tftest.hcl: 'mock_provider "aws" { source = var.a }'
    broken/a.tftest.hcl: "mock_provider {"
  lines:
    -chdir=inside providers: read-only
    -chdir=outside providers -test-directory=checks: confirm reads-outside
    -chdir=link providers: confirm reads-outside
    -chdir=computed providers: confirm reads-outside
    -chdir=broken providers: confirm reads-outside
