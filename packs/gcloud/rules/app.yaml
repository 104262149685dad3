- commands: [app deploy]
  paths: [$*]
  matches: [app deploy ../app.yaml]
