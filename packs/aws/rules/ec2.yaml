- commands: [ec2 create-key-pair, ec2 export-verified-access-instance-client-configuration]
  unless: [--dry-run]
  effect: prints-secret
  instead: The user can run it in a terminal. For a key pair, ec2 import-key-pair takes a public key.
  matches: [ec2 create-key-pair --key-name k]
  misses: [ec2 create-key-pair --key-name k --dry-run]

- commands: ["ec2 {terminate,stop,reboot}-instances"]
  preview: instances
  matches: [ec2 stop-instances --instance-ids i-1]

# With no `commands`, this holds beside --generate-cli-skeleton too.
- paths: [--priv-launch-key]
  matches: [ec2 get-password-data --priv-launch-key ../key.pem]

- commands: [ec2 get-console-screenshot]
  when: [--wake-up or --cli-input-json or --cli-input-yaml]
  effect: changes-remote
  why: can send a keystroke to the instance
  matches: [ec2 get-console-screenshot --instance-id i-1 --wake-up]
  misses: [ec2 get-console-screenshot --instance-id i-1]
