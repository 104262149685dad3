- commands: [appconfig kv export]
  when: ["--destination last /(?i)file/"]
  effect: writes-file
  matches: [appconfig kv export -d file --path settings.json]
- commands: [appconfig kv export]
  unless: ["--destination last /(?i)file/"]
  effect: changes-remote
  fence: true
  instead: See the settings with appconfig kv list, and give the user the command to run.
  matches: [appconfig kv export -d appservice]
- commands: [appconfig kv import]
  paths: [--path]
  matches: [appconfig kv import -s file --path ../settings.json]
