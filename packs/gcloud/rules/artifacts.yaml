- commands: [artifacts print-settings *]
  when: [--json-key]
  effect: prints-secret
  why: prints the key as a password
  instead: Leave out --json-key, and let the credential helper log in.
  matches: [artifacts print-settings npm --json-key key.json]
