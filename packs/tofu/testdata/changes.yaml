# What each change is said to do.

- name: local work
  lines:
    plan: confirm runs-code
    plan -out=tfplan: confirm runs-code writes-file
    console: confirm runs-code input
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

# tofu 1.11 wrote the plans of this scene and the next. Of each archive only the file tfplan is kept.
- name: saved plans
  files:
    main.tf: 'resource "terraform_data" "a" {}'
    create: !!binary |
      UEsDBBQAAAAIADmSJF6aeIMEsgAAAMAAAAAGAAAAdGZwbGFu42CWKnTSKijKL8tMSS2KVipJLSpKTMsvytXLzNdPKs3MKcnM04cLKsV6GXIwCulyabcsykw5zszTyHhoaWZeQWnJgWX5
      pSUgekNJUWZ6empRcXxRakFOYnLqgSwBuP74lMSSRL3ELC0u1pz85MQcIQkusaYlBYklGQfWlucXZRcXADXEp2QWHZBiT0lNSyzNKSliM9QzNNQzXcUoYmRgZK5rYKhrYBJiaGFlaG5l
      YhkFAFBLAQIUAxQAAAAIADmSJF6aeIMEsgAAAMAAAAAGAAAAAAAAAAAAAACAAQAAAAB0ZnBsYW5QSwUGAAAAAAEAAQA0AAAA1gAAAAAA
    destroy: !!binary |
      UEsDBBQAAAAIADmSJF6VUVLg1gAAAOQAAAAGAAAAdGZwbGFu42CWmsjopFVQlF+WmZJaFK1UklpUlJiWX5Srl5mvn1SamVOSmacPF1SK9QrkYBXy5fJuWZSZclMl1cgs1dIoyVTX0NQy
      VdfALCVJN9HcwFw3zTw1JSnJNCnRwsJwaWZeQWnJgWX5pSUgekNJUWZ6empRcXxRakFOYnLqgSwBuPnxKYkliXqJWVpcrDn5yYk5QhJcYk1LChJLMg6sLc8vyi4uAGqIT8ksOiDFnpKa
      lliaU1LEZqhnaKhn2sHIuIpRxMjAyFzXwFDXwCTE0MLK0NzKxDIKAFBLAQIUAxQAAAAIADmSJF6VUVLg1gAAAOQAAAAGAAAAAAAAAAAAAACAAQAAAAB0ZnBsYW5QSwUGAAAAAAEAAQA0
      AAAA+gAAAAAA
  lines:
    apply create: confirm changes-remote runs-code fence
    apply destroy: confirm changes-remote runs-code fence irreversible
  facts:
    plan-counts of apply destroy: [DESTROYS terraform_data.a, "Plan: 0 to add, 0 to change, 1 to destroy."]

- name: an address that reads like a count
  files:
    main.tf: 'resource "terraform_data" "a" { for_each = toset([" 0 to destroy."]) }'
    destroy: !!binary |
      UEsDBBQAAAAIADmSJF6FutYp5gAAAPYAAAAGAAAAdGZwbGFuRY27SgNBFEBZJBq2DCKSalmsAjPZmcw+SGmppAhYGcJyd2cSJ46Z4e6sYisp/A5fhSD4Cfsb/o3aaHXgFOf094bPwenI
      ob3VUuEi9goRVhZvqLbjqtXG6+34T8bLs3m/N5iF57snLb9OijTnRQGSAOQVESqrCRdckAwqnrGJEqmcvOqta333Zlv/y0+Per1W2JSonIFadZv/aSnBA4VFHCWRt5FUjUd7T+PlZhT2
      jK3BDI7Do4cXB/6q+7izeN24n0QpNXbDA6lW0BqP+4wyRtPHIHgPDnnCc5IwkogLVkxZPk2Ty29QSwECFAMUAAAACAA5kiRehbrWKeYAAAD2AAAABgAAAAAAAAAAAAAAgAEAAAAAdGZw
      bGFuUEsFBgAAAAABAAEANAAAAAoBAAAAAA==
  lines: {apply destroy: confirm changes-remote runs-code fence irreversible}
  facts:
    plan-counts of apply destroy: ['DESTROYS terraform_data.a[" 0 to destroy."]', "Plan: 0 to add, 0 to change, 1 to destroy."]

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
    plan-counts of destroy -auto-approve: ["DESTROYS every resource in the state. There is no saved plan, so their names are not known."]
    plan-counts of apply -destroy -target=a.b: [DESTROYS a.b, "All that depends on them goes too. There is no saved plan, so its names are not known."]
    plan-counts of apply -replace=a.b: [REPLACES a.b, "There is no saved plan, so what it destroys is not known."]
    plan-counts of apply -auto-approve: ["There is no saved plan, so what it destroys is not known."]
