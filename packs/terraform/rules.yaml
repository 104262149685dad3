# What only Terraform has. The rest is in ../tofu/common-rules.yaml.

- commands: [query]
  effect: runs-code
  why: starts the workspace's provider programs

- commands: [stacks]
  effect: [runs-code, changes-remote]
  why: downloads and runs a plugin that can deploy
  fence: true
  irreversible: true
  instead: Leave stack commands to the user.
  default-timeout: 2h

- commands: [test]
  when: [-junit-xml]
  effect: writes-file
  matches: [test -junit-xml=report.xml]

- commands: [test]
  when: [-cloud-run]
  effect: sends-file
  why: uploads the configuration to run its tests
  matches: [test -cloud-run=app.terraform.io/org/module/aws]

- commands: [modules, providers, "state {pull,mv,rm}"]
  when: ['@opened-for-inputs outside']
  for: reads
  effect: reads-outside
  why: the configuration may read a file outside the workspace as it loads
  files: {main.tf: 'module "a" { source = file("../key") }'}
  matches: [modules, providers]
  misses: [state list]

- commands: [providers]
  for: reads
  paths: ['@mock-sources']
  files: {tests/a.tftest.hcl: 'mock_provider "aws" { source = "../mocks" }'}
  matches: [providers]
  misses: [providers -test-directory=other]
