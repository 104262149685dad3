- commands: ["auth {describe,docker-helper,git-helper}"]
  effect: prints-secret
  instead: See who is logged in with auth list.
- commands: [auth login, auth application-default login]
  unless: [--cred-file]
  terminal: true
  instead: Ask the user to log in with this command in a terminal. If that is as another account, choose it with config set account.
  matches: [auth login]
  misses: [auth login --cred-file key.json]
- commands: ["auth {login,activate-*,revoke}"]
  pins: renew
- commands: [auth revoke, auth application-default revoke]
  effect: changes-remote
  why: revokes the login's token
