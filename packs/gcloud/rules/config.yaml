- commands: [config config-helper]
  effect: prints-secret
  instead: See the project and the account with config list.
- commands: ["config {get,get-value,list}"]
  when: ['$1 /(?:.*\/)?(.*)/ secret-name']
  effect: prints-secret
  instead: config list shows which properties are set, with secrets masked.
  matches: [config get proxy/password]
  misses: [config get project, config get auth/access_token_file]
- commands: ["config {set,unset}", "config configurations {activate,create,rename}"]
  pins: renew
