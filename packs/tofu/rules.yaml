# What only OpenTofu has. The rest is in common-rules.yaml.

- commands: &state-reads [output, providers, "state {list,pull,mv,rm}", workspace list]
  when: ['@decryption-detours']
  effect: runs-code
  why: the configuration's encryption block may name a program or a key server
  files:
    main.tf: |
      terraform {
        encryption {
          key_provider "external" "a" { command = ["./key"] }
        }
      }
  matches: [state list, output]
  misses: [workspace show]

- commands: *state-reads
  when: ['@opened-for-state outside']
  for: reads
  effect: reads-outside
  why: &early the configuration may read a file outside the workspace as it loads
  files:
    main.tf: |
      terraform {
        encryption {
          key_provider "pbkdf2" "a" { passphrase = file("../key") }
        }
      }
  matches: [state list]

- commands: [providers, "state {pull,mv,rm}"]
  when: ['@opened-for-modules outside']
  for: reads
  effect: reads-outside
  why: *early
  files: {main.tf: 'module "a" { source = file("../key") }'}
  matches: [providers]
  misses: [state list]
