- commands: [s3 cp, s3 sync]
  when: ["$2 /s3://.*/ or $3"]
  effect: changes-remote
  fence: true
  instead: &preview Add --dryrun to see what it would do, and give the user the command to run.
  matches: [s3 cp a.txt s3://b/k, s3 sync s3://a s3://b]
  misses: [s3 cp s3://b/k -, s3 sync s3://b site]
- commands: ["s3 {mv,rm}"]
  effect: changes-remote
  fence: true
  instead: *preview
- commands: ["s3 {mb,rb,website}"]
  effect: changes-remote
  fence: true
  instead: Look at the bucket with s3 ls, and give the user the command to run.
- commands: [s3 sync]
  unless: ["$2 /s3://.*/"]
  effect: changes-local
  matches: [s3 sync s3://b site]

- commands: ["s3 {cp,mv,sync}"]
  when: ["$2 !/s3://.*|-/"]
  unless: [--dryrun]
  effect: writes-file
  matches: [s3 cp s3://b/k copy.txt]
  misses: [s3 cp s3://b/k -, s3 cp s3://b/k copy.txt --dryrun]
- commands: ["s3 {cp,mv,sync}"]
  when: ["$2 !/s3://.*/", --recursive]
  unless: [$2 exists]
  effect: writes-file
  why: &folder creates the local folder, even in a dry run
  matches: [s3 cp s3://b new --recursive --dryrun]
  misses: [s3 cp s3://b . --recursive --dryrun]
- commands: [s3 sync]
  when: ["$2 !/s3://.*/"]
  unless: [$2 exists]
  effect: writes-file
  why: *folder
  matches: [s3 sync s3://b new --dryrun]
  misses: [s3 sync s3://b . --dryrun]

- commands: ["s3 {cp,mv,sync}"]
  when: ["$1 !/s3://.*/"]
  unless: [--dryrun]
  effect: sends-file
  matches: [s3 cp a.txt s3://b/k]
# Even a dry run lists the names in a local folder, and follows its symlinks.
- commands: ["s3 {cp,mv,sync}"]
  paths: ["$1 !/s3://.*/ tree"]
  matches: [s3 sync ../other s3://b --dryrun]
  misses: [s3 sync site s3://b --dryrun]
- commands: [s3 sync]
  when: [--delete]
  paths: ["$2 !/s3://.*/ tree"]
  irreversible: true
  matches: [s3 sync s3://b ../other --delete]

- commands: ["s3 {rm,rb}"]
  irreversible: true

- commands: ["s3 {rm,rb,mv,sync,cp}"]
  for: changes
  when: ["$1 /s3://.*/ or $2 /s3://.*/"]
  unless: ["$* /-/"]
  tracker: go:aws.objects
  matches: [s3 rm s3://b/logs --recursive, s3 sync site s3://b]
  misses: [s3 cp - s3://b/k]

# On SIGINT it aborts its uploads. Killed, it leaves their parts in the bucket, unlisted and paid for.
- commands: ["s3 {cp,mv,sync}"]
  when: ["$2 /s3://.*/"]
  for: changes
  wind-down: 30s
  matches: [s3 sync site s3://b]
  misses: [s3 sync s3://b site]

- commands: ["s3 {cp,mv,rm,sync}"]
  when: [--dryrun]
  dry-run: true
  matches: [s3 rm s3://b/k --dryrun]
  misses: [s3 rm s3://b --recursive --exclude=--dryrun]
