- commands: [cloudfront sign]
  effect: prints-secret
  why: mints a link that lets its holder in
  instead: The user can run it in a terminal.
