- commands: [builds submit]
  paths: ['$1 !/\w+:\/\/.*/']
  matches: [builds submit ../app]
  misses: [builds submit ., "builds submit gs://b/app.tgz"]
