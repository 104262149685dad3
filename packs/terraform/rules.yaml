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
  timeout: 2h

- commands: [test]
  when: [-junit-xml]
  effect: writes-file
  matches: [test -junit-xml=report.xml]

- commands: [test]
  when: [-cloud-run]
  effect: sends-file
  why: uploads the configuration to run its tests
  matches: [test -cloud-run=app.terraform.io/org/module/aws]
