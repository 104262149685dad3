- commands: [info]
  when: [--show-log]
  effect: reads-outside
  why: prints the log of the last command, which may have been the user's
  matches: [info --show-log]
- commands: [info]
  when: [--check-certs]
  paths: [--check-certs]
  matches: [info --run-diagnostics --check-certs ../ca.pem]
