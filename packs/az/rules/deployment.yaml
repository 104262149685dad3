- commands: ["deployment ** create"]
  when: [--what-if]
  dry-run: true
  matches: [deployment group create -f main.json --what-if]
  misses: [deployment group create -f main.json --confirm-with-what-if]
- commands: ["deployment ** create"]
  when: [--confirm-with-what-if]
  terminal: true
  instead: Look at the changes with --what-if, and then run it with neither option.
  matches: [deployment group create -c]
# It deletes whatever the template does not name.
- commands: [deployment group create]
  when: ["--mode last /(?i)complete/"]
  irreversible: true
  matches: [deployment group create --mode Complete]
  misses: [deployment group create --mode Incremental]
