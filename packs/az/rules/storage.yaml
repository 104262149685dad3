- commands: [storage copy]
  when: ['--destination url or --destination-account-name or --destination-container or --destination-share']
  effect: changes-remote
  fence: true
  instead: Look at the container with storage blob list, and give the user the command to run.
  matches: ["storage copy -s a.txt -d https://shop.blob.core.windows.net/web"]
  misses: ["storage copy -s https://shop.blob.core.windows.net/web/a -d ."]
- commands: [storage copy]
  unless: [--destination url or --destination-account-name or --destination-container or --destination-share]
  effect: writes-file
  matches: ["storage copy -s https://shop.blob.core.windows.net/web/a -d ."]
- commands: ["storage ** {upload,upload-batch}", storage copy, storage blob sync]
  paths: ['--source !/\w+:\/\/.*/ tree']
  matches: [storage blob upload-batch -s ../site -d web]
  misses: [storage blob upload-batch -s site -d web]

- commands: ["storage {blob,file} {upload,delete}-batch"]
  when: [--dryrun]
  dry-run: true
  matches: [storage blob delete-batch -s web --dryrun]

- commands: ["storage {remove,message clear,account failover,container immutability-policy lock}"]
  irreversible: true
# Unless told not to, it deletes what the folder lacks.
- commands: [storage blob sync]
  unless: ["--delete-destination last /(?i)false/"]
  irreversible: true
  matches: [storage blob sync -s site -c web]
  misses: [storage blob sync -s site -c web --delete-destination false]
