# What only Terraform has. The scenes of what it shares with OpenTofu are in ../../tofu/testdata.

- name: its own commands and options
  lines:
    stacks: confirm changes-remote runs-code fence irreversible
    query: confirm runs-code
    test -junit-xml=report.xml: confirm changes-remote runs-code writes-file fence irreversible
    test -cloud-run=app.terraform.io/acme/app/aws: confirm changes-remote runs-code sends-file fence irreversible

- name: a broken file hides no program, since the state is never encrypted
  files: {main.tf: "terraform {"}
  lines: {state list: read-only}
