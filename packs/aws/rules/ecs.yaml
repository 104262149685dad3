- commands: [ecs execute-command]
  effect: runs-code
  why: starts a plugin and runs a command in the container
- commands: [ecs execute-command]
  when: ["@printed /file=(.*)/ credential-file or @printed /variable=(.*)/ secret-name"]
  effect: prints-secret
  why: prints a secret from inside the container
  instead: Check that it is there without printing it, as with `test -s FILE`.
  matches: [ecs execute-command --command 'printenv DB_PASSWORD']
  misses: [ecs execute-command --command 'printenv MODE']
- commands: [ecs deploy]
  effect: sends-file
  paths: [--task-definition, --codedeploy-appspec]
  matches: [ecs deploy --task-definition task.json]
