- when: [--help]
  help: true
  matches: [drop web --help]

- when: [--server]
  effect: redirects
  matches: [list --server other]
  misses: [list]

- chdir: --folder

- commands: [add, drop, resize]
  effect: changes-remote
  fence: true
  instead: Leave {cli}'s changes to the user.

- commands: [drop]
  irreversible: true

- commands: [drop]
  when: [$1 in @protected]
  effect: forbidden
  why: the crate is protected
  instead: Leave it.
  given: {protected: [vault]}
  matches: [drop vault, drop VAULT]
  misses: [drop web]

- commands: [drop]
  when: [--dry-run last /|client/]
  dry-run: true
  matches: [drop web --dry-run]
  misses: [drop web --dry-run=none]

- commands: [add]
  paths: [--file split tree]
  matches: [add -f ../other.yaml]
  misses: [add -f crate.yaml]

- commands: [add]
  when: ['--file split content jq{.hooks} or --spec jq{.hooks}']
  effect: runs-code
  files: {hooked.yaml: "hooks: [a]", plain.yaml: "size: 1"}
  matches: [add -f hooked.yaml]
  misses: [add -f plain.yaml]

- commands: [add]
  for: changes
  add: [--yes]
  timeout: 12m
  wind-down: 5s
  hint: See it with list.

- commands: [resize]
  preview: resize-preview
  harmless: [--timeout]

- commands: [resize]
  when: [--force]
  unless: ['@target /zone=test/']
  irreversible: true
  given: {target: [zone=east]}
  matches: [resize web --force]
  misses: [resize web]

- commands: [show]
  paths: [$1]
  mask: [crates, text, diffs]
  matches: [show ../other.json]

- commands: [show]
  when: [--raw]
  unless: [--output /json/]
  effect: prints-secret
  instead: Use --output=json.
  matches: [show a --raw -o text]

- commands: [show]
  unless: [--output]
  retry: [--output=json]
  matches: [show a --raw]

- commands: [key]
  effect: prints-secret
  instead: Do without.

- commands: [login]
  effect: changes-local
  terminal: true
  pins: renew
  instead: Ask the user to run {cli} login.

- commands: [tidy]
  effect: changes-local
  reversible: true

- commands: [exec]
  effect: [runs-code, changes-remote]
