# Named like the exports that print a resource.
- commands: [compute images export]
  effect: changes-remote
  why: starts a build that copies the image
  fence: true
  instead: Look at the image with compute images describe, and give the user the command to run.
- commands: [compute security-policies export]
  effect: writes-file

- commands: [compute reset-windows-password]
  effect: prints-secret
  instead: The user can run it in a terminal.

# Even with --dry-run these make a key and add it to the project.
- commands: ["compute ** {ssh,scp,copy-files}"]
  effect: runs-code
  why: starts ssh, and may add a key to the project
- commands: [compute config-ssh]
  effect: changes-remote
  why: adds a key to the project
  fence: true
  instead: Ask the user to run it.
- commands: ["compute ** ssh"]
  unless: [--command or $-- or --dry-run or --troubleshoot]
  terminal: true
  instead: Give the command to run there with --command.
  matches: [compute ssh web]
  misses: [compute ssh web --command uptime, compute ssh web -- uptime]
- commands: ["compute ** ssh"]
  when: ["@printed /file=(.*)/ credential-file or @printed /variable=(.*)/ secret-name"]
  effect: prints-secret
  why: prints a secret from inside the machine
  instead: Check that it is there without printing it, as with `test -s FILE`.
  matches: [compute ssh web --command 'printenv DB_PASSWORD', compute ssh web -- printenv DB_PASSWORD]
  misses: [compute ssh web --command 'printenv MODE']
- commands: ["compute ** {scp,copy-files}"]
  paths: ['$* !/[^\/]{2,}:.*/']
  matches: ["compute scp ../notes web:"]
  misses: ["compute scp notes web:/tmp"]
