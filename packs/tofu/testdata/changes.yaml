# What each change is said to do.

- name: local work
  lines:
    plan: confirm runs-code
    plan -out=tfplan: confirm runs-code writes-file
    console: confirm runs-code ask terminal
    init: confirm writes-file
    init -backend-config=key=a: confirm writes-file redirects
    workspace select staging: confirm changes-local
    logout: confirm changes-local
    login: confirm changes-local ask terminal
    show ../tfplan: confirm runs-code reads-outside
    state mv -dry-run -state-out=../other.tfstate a.b a.b: confirm reads-outside
    state rm -backup -no-color -dry-run a.b: never forbidden

- name: live changes
  lines:
    apply: confirm changes-remote runs-code fence irreversible ask terminal
    apply -auto-approve: confirm changes-remote runs-code fence irreversible
    apply -refresh-only -auto-approve: confirm changes-remote runs-code fence
    apply -refresh-only -refresh-only=false -auto-approve: confirm changes-remote runs-code fence irreversible
    test: confirm changes-remote runs-code fence irreversible
    destroy: confirm changes-remote runs-code fence irreversible ask terminal
    state replace-provider a/b c/d: confirm changes-remote fence ask terminal
    init -migrate-state: confirm writes-file changes-remote fence
    init -migrate-state -force-copy: confirm writes-file changes-remote fence irreversible

- name: saved plans
  files: {main.tf: 'resource "terraform_data" "a" {}'}
  setup: [plan -out=create, apply -auto-approve, plan -destroy -out=destroy]
  lines:
    apply create: confirm changes-remote runs-code fence
    apply destroy: confirm changes-remote runs-code fence irreversible
  facts:
    plan-counts of apply destroy: ["Plan: 0 to add, 0 to change, 1 to destroy: terraform_data.a"]

- name: an address that reads like a count
  files: {main.tf: 'resource "terraform_data" "a" { for_each = toset([" 0 to destroy."]) }'}
  setup: [apply -auto-approve, plan -destroy -out=destroy]
  lines: {apply destroy: confirm changes-remote runs-code fence irreversible}

- name: plans that cannot be seen into
  files:
    encrypted: '{"encrypted_data": "AA==", "encryption_version": "v0"}'
    hosted: '{"remote_plan_format": 1, "run_id": "run-1", "hostname": "app.terraform.io"}'
  lines:
    apply encrypted: confirm changes-remote runs-code fence irreversible
    apply hosted: confirm changes-remote runs-code fence irreversible
    apply missing: confirm changes-remote runs-code fence irreversible
  facts:
    plan-counts of apply encrypted: ["The plan cannot be read, so what it destroys is not known."]
    plan-counts of apply -auto-approve: ["There is no saved plan, so what it destroys is not known."]
