- commands: [storage cp]
  when: ["@destination /(?:gs|s3):.*/"]
  effect: changes-remote
  fence: true
  instead: Look at the bucket with storage ls, and give the user the command to run.
  matches: ["storage cp a.txt gs://b/", "storage cp gs://a/x gs://a/y gs://b/"]
  misses: ["storage cp gs://b/k -"]
- commands: [storage cp]
  when: ["@destination !/(?:gs|s3):.*|-/ or --manifest-path"]
  effect: writes-file
  matches: ["storage cp gs://b/k copy.txt"]
  misses: ["storage cp gs://b/k -"]
- commands: [storage rsync]
  when: ["$2 /(?:gs|s3):.*/"]
  effect: changes-remote
  fence: true
  instead: Add --dry-run to see what it would do, and give the user the command to run.
  matches: ["storage rsync site gs://b"]
- commands: [storage rsync]
  effect: changes-local
  unless: ["$2 /(?:gs|s3):.*/"]
  matches: ["storage rsync gs://b site"]
- commands: [storage rsync]
  when: [--dry-run]
  dry-run: true
  matches: ["storage rsync site gs://b --dry-run"]

- commands: ["storage {cp,mv,rsync,hash,cat}"]
  paths: ['@origins !/(?:gs|s3):.*/ /(?:file:\/\/)?(.*)/']
  matches: ["storage cp ../notes gs://b", "storage hash file:///etc/hosts"]
  misses: ["storage cp notes gs://b", "storage cp gs://b/k ../notes"]
- commands: [storage du]
  paths: [--exclude-name-pattern-file]
  matches: ["storage du -X ../patterns"]
# The names are not on the line, and may be of any file.
- commands: [storage cp, storage mv, storage rm, storage ls]
  when: [--read-paths-from-stdin]
  input: true
  matches: [storage rm -I]
- commands: [storage cp]
  when: [--read-paths-from-stdin]
  effect: reads-outside
  why: copies whatever its input names
  matches: [storage cp -I -]

- commands: [storage rm]
  irreversible: true
- commands: [storage rsync]
  when: [--delete-unmatched-destination-objects]
  irreversible: true
  matches: ["storage rsync site gs://b --delete-unmatched-destination-objects"]
# A lock cannot be lifted, and a lifecycle deletes from then on.
- commands: [storage buckets update]
  when: ['--lock-retention-period or --lifecycle-file content /.*"Delete".*/']
  irreversible: true
  matches: ["storage buckets update gs://b --lock-retention-period"]
  misses: ["storage buckets update gs://b --versioning"]

- commands: [storage hmac create]
  effect: prints-secret
  instead: The user can run it in a terminal. storage hmac list shows the keys that exist.

# Its workers share locks, which are files there.
- commands: [storage **]
  writable: [/dev/shm]
