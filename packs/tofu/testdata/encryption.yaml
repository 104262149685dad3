# State encryption can start a program or call a key server.

- name: a passphrase and plain cloud keys
  files:
    main.tf: |
      # An "external" key_provider would have a command, or an endpoint.
      terraform {
        encryption {
          key_provider "pbkdf2" "a" { passphrase = var.passphrase }
          key_provider "gcp_kms" "b" { kms_encryption_key = "projects/a" }
          key_provider "aws_kms" "c" {
            kms_key_id = "alias/state"
            assume_role { role_arn = "arn:aws:iam::111122223333:role/ci" }
          }
          method "aes_gcm" "a" { keys = key_provider.pbkdf2.a }
        }
      }
      resource "aws_key_pair" "a" { public_key = file("~/.ssh/id_rsa.pub") }
  lines: {state list: read-only}

- name: programs and servers
  files:
    main.tofu: |
      terraform {
        encryption {
          key_provider openbao a {}
          key_provider "aws_kms" "b" {
            endpoints { sts = "https://example.net" }
          }
          method "external" "c" { decrypt_command = ["./open"] }
        }
      }
    more.tf.json: '{"terraform": {"encryption": {"key_provider": {"gcp\u005fkms": {"d": {"credentials": "key.json"}}}}}}'
  lines:
    state list: confirm runs-code
    fmt -check: read-only
  facts: {decryption-detours: [gcp_kms, openbao, aws_kms, external]}

- name: a file that does not parse could hold anything
  files: {main.tf: "terraform {"}
  lines:
    state list: confirm runs-code
    fmt -check: read-only

- name: a hidden file does not load
  files: {.draft.tf: "terraform {"}
  lines: {state list: read-only}

- name: the user's own program
  given: {$TF_ENCRYPTION: ['key_provider "external" "a" { command = ["vault-key", file("/etc/key-name")] }']}
  lines: {state list: read-only}

- name: the user's program, with arguments from the configuration
  given: {$TF_ENCRYPTION: ['{"key_provider": {"external": {"a": {"command": "${local.command}"}}}}']}
  lines: {state list: confirm runs-code}

- name: the user's passphrase, from the configuration
  given: {$TF_ENCRYPTION: ['key_provider "pbkdf2" "a" { passphrase = local.key }']}
  files: {main.tf: 'locals { key = file("../key") }'}
  lines: {state list: confirm reads-outside}

- name: a variable that does not parse
  given: {$TF_ENCRYPTION: ['key_provider "pbkdf2" {']}
  lines: {state list: confirm runs-code}
