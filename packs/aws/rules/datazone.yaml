- commands: [datazone get-connection]
  when: ["--with-secret or @input jq{.withSecret}"]
  unless: [--no-with-secret]
  effect: prints-secret
  instead: Run it without --with-secret.
  matches: [datazone get-connection --with-secret]
  misses: [datazone get-connection]
