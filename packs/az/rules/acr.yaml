- commands: ["acr {build,run,pack build,helm push}"]
  paths: ['$1 !/\w+:\/\/.*/']
  matches: [acr build -r shop ..]
  misses: [acr build -r shop .]
- commands: [acr run]
  when: ['--cmd /.*\bpurge\b.*/ !/.*--dry-run.*/']
  irreversible: true
  matches: ["acr run --cmd 'acr purge --ago 30d' /dev/null"]
