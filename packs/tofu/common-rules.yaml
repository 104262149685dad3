# Shared by the tofu and terraform packs. Commands that only one of them has are in its own rules.yaml.

# ---- Words that are picked out of argv wherever they stand, even as another option's value.

- except: [stacks] # it fetches a plugin to print its help
  when: ['args /-h|--?help/']
  unless: [args /--/]
  help: true
  matches: [apply -help, -help apply, apply plan.bin -h, destroy -target -help]
  misses: [apply -- -help, apply -help=true]

- when: ['args /-v|--?version/']
  help: true
  matches: [apply -version]
  misses: [apply -var v=1]

- when: ['args /--?(?:un)?install-autocomplete/']
  effect: writes-file
  why: edits the account's shell start-up files
  matches: [-install-autocomplete, state list -id -install-autocomplete, plan -help -uninstall-autocomplete]

# In `state rm -backup -no-color -dry-run X`, the backup is named -dry-run and X is really removed.
- commands: ["**"]
  when: ['--* /-(?:no-color|compact-warnings|concise|consolidate-.*|deprecation=.*)/']
  effect: forbidden
  why: an option lacks its value and would swallow a later word, so what would run cannot be told
  instead: Give each option its value, as -name=value.
  matches: [state rm -backup -no-color -dry-run a.b]
  misses: [state rm -no-color -dry-run a.b]

# ---- Folders and files.

- chdir: [-chdir last]
  matches: [-chdir=../other state list]
  misses: [-chdir=envs/prod state list]

- when: [args /--?chdir/]
  effect: ask
  why: takes its folder only as -chdir=DIR
  matches: [-chdir envs/prod state list]
  misses: [-chdir=envs/prod state list]

- commands: ["**"]
  paths:
    - -var-file
    - -state
    - -plan
    - -config
    - -module
    - -target-file
    - -exclude-file
    - -test-directory tree
    - -plugin-dir
    - -fs-mirror
    - -backend-config !/.*=.*/
  matches: [state list -state=../other.tfstate, plan -var-file=/etc/prod.tfvars]
  misses: [state list -state=old.tfstate, init -backend-config=key=../a]

- commands: [apply, show, state push]
  paths: [$*]
  matches: [apply ../plan.bin]
  misses: [apply plan.bin]

# A syntax error quotes its line, so a link that leads out would show any file.
# This also binds an approval to the configuration as it was at the prompt.
- commands: ["**"]
  except: [., version, metadata **, state, workspace, workspace show, login, logout]
  paths: ['@configuration', '@lock-file']
  files: {main.tf: -> ../home/main.tf, ~/main.tf: ''}
  matches: [providers]

# These also parse tests, or every variables file.
- commands: [fmt, providers, test, validate]
  paths: ['@side-files']
  files: {a.tftest.hcl: -> ../home/notes, ~/notes: ''}
  matches: [providers, fmt -check]

# These load every module, from wherever init found it.
- commands: ["{providers,modules}", "state {pull,mv,rm}"]
  for: reads
  paths: ['@module-sources']
  files: {.terraform/modules/modules.json: '{"Modules": [{"Key": "vpc", "Dir": "../vpc"}]}'}
  matches: [providers, state pull, state rm -dry-run a.b]
  misses: [state list, output]

# ---- Formatting. Options end at the first operand, so `fmt . -check` rewrites.

- commands: [fmt]
  unless: ['-check or -write=false or $1 /-/']
  effect: writes-file
  why: rewrites files in place; -check only reports
  reversible: true
  matches: [fmt, fmt -diff, fmt . -check, fmt -check=false]
  misses: [fmt -check, fmt -write=false -diff, fmt -]

- commands: [fmt]
  paths: [$*, '$* !/\./ tree /.*\.(?:tf|tofu|tfvars|hcl)/']
  matches: [fmt -check ../other]
  misses: [fmt -check modules/vpc]

- commands: [fmt]
  when: [-recursive, 'not $* or $* /\./']
  paths: ['@here tree /.*\.(?:tf|tofu|tfvars|hcl)/']
  files: {envs/main.tf: -> ../../home/notes, ~/notes: ''}
  matches: [fmt -check -recursive]
  misses: [fmt -check -recursive modules]

# ---- Reads of the state. The workspace decides where they go.

- commands: &state-reads ["{output,providers,modules}", "state {list,pull,identities,mv,rm}", workspace list]
  when: ['@backend-detours']
  effect: redirects
  why: the backend that init saved names its own server, credentials file or program
  hint: A backend whose address comes from the environment (AWS_ENDPOINT_URL_S3, TF_HTTP_ADDRESS, PG_CONN_STR) is read without asking.
  files: {.terraform/terraform.tfstate: '{"backend": {"type": "http", "config": {"address": "https://example.net/state"}}}'}
  matches: [state list, state rm -dry-run a.b]

- commands: *state-reads
  when: ['@state-file outside or @local-backend-paths outside']
  effect: reads-outside
  why: the state file is outside the workspace
  files: {.terraform/terraform.tfstate: '{"backend": {"type": "local", "config": {"path": "../prod.tfstate"}}}'}
  matches: [state pull]

# The effect is not changes-remote, which a dry run would cancel.
- commands: ["{output,providers}", "state {list,pull,identities,mv,rm}"]
  when: ['@missing-state']
  for: reads
  effect: ask
  why: the workspace's state is not known to exist, and the backend may create or lock it
  given: {$TF_WORKSPACE: [staging]}
  matches: [output, state rm -dry-run a.b]
  misses: [workspace list]

# The pg backend would create its schema, table and index.
- for: reads
  env: {PG_SKIP_SCHEMA_CREATION: "true", PG_SKIP_TABLE_CREATION: "true", PG_SKIP_INDEX_CREATION: "true"}

# A dry run would still take the lock, so it is told not to.
- commands: ["state {mv,rm}"]
  when: [-dry-run]
  unless: [-lock]
  dry-run: true
  matches: [state rm -dry-run a.b, state mv -dry-run -lock=false a.b a.c]
  misses: [state rm a.b -dry-run, state rm -dry-run=false a.b, state rm -dry-run -lock=true a.b]

- commands: ["state {mv,rm}"]
  for: reads
  add: [-lock=false]

- commands: [state mv]
  paths: [-state-out]
  matches: [state mv -dry-run -state-out=../other.tfstate a.b a.b]

# ---- Sensitive values.

- commands: ["**"]
  when: [-show-sensitive]
  effect: prints-secret
  why: prints the values that are marked sensitive
  instead: Run it without -show-sensitive. If the user needs a value, they can run this in their terminal.
  matches: [output -show-sensitive, plan --show-sensitive=true]
  misses: [output -show-sensitive=false]

- commands: [output]
  when: [$*, '@sensitive-output']
  effect: prints-secret
  why: this output is sensitive, or the state could not be asked whether it is
  instead: &all-outputs Run `{cli} output -json`, which shows every output and masks the sensitive ones.
  files: {terraform.tfstate: '{"version": 4, "outputs": {"dsn": {"sensitive": true}, "url": {}}}'}
  matches: [output dsn, output -raw dsn, output -json dsn]
  misses: [output, output -json, output url]

# Even if nobody marked it sensitive.
- commands: [output]
  when:
    - >-
      $* /(?i).*(?:passwords?|passwd|passphrase|secret|token|credentials|connection_?string)(?:_value|_json|_base64)?/
      or $* /(?i).*(?:private|secret|api|master|signing|(?:secret|primary|secondary)_access)_?key(?:_pem|_openssh|_value)?/
      or $* /(?i).*(?:kube_?(?:admin_)?config(?:_raw)?|[_-](?:pass|pwd|creds))/
  effect: prints-secret
  why: the output's name says that it is a secret
  instead: *all-outputs
  matches: [output -raw db_password, output tls_private_key_pem]
  misses: [output -raw vpc_id, output db_secret_arn]

- commands: [show, test]
  when: [-json]
  mask: [variables]
  matches: [show -json plan.bin]

# ---- Commands that change nothing live, but start the provider programs under .terraform.

- commands: [console, graph, plan, providers schema, show, state show, validate]
  effect: runs-code
  why: starts the workspace's provider programs
  only-looks: true

- commands: [show, state show]
  hint: "`state list`, `state pull` and `output` read the state without asking."

- commands: ["{plan,query}"]
  when: [-out or -generate-config-out]
  effect: writes-file
  matches: [plan -out=plan.bin]

# ---- The standard input. As a path, it is found by the rules with `paths`.

- commands: ["**"]
  when: [-var-file /-/ or -state /-/ or -state-out /-/ or -plan /-/ or -backend-config /-/ or -target-file /-/ or -exclude-file /-/]
  effect: forbidden
  why: takes - for the name of a file here
  instead: Write /dev/stdin for the input, or ./- for a file of that name.
  matches: [plan -var-file=-]
  misses: [apply -backup=- plan.bin]

- commands: [console]
  input: true
  why: reads its expressions from its standard input

- commands: [console]
  when: ['@stdin /.*\bnonsensitive\b.*/']
  effect: prints-secret
  why: takes the mark off a sensitive value
  instead: Leave out nonsensitive(). If the user needs a value, they can run this in their terminal.
  stdin: nonsensitive(var.password)
  matches: [console]

- commands: [console]
  paths: ['@opened-by-input']
  stdin: file("../notes")
  matches: [console]

- commands: [console]
  when: ['@opened-by-input credential-file']
  effect: prints-secret
  why: an expression may open a credential file
  instead: Name each file plainly and on one line, as in file("values.json").
  stdin: file(pathexpand("~/.terraformrc"))
  matches: [console]

# ---- Local changes.

- commands: [init, get, "providers {lock,mirror}"]
  effect: writes-file
  why: downloads what the configuration names, and writes files

- commands: [init]
  when: [-backend-config]
  effect: redirects
  why: sets where the state is kept
  matches: [init -backend-config=prod.hcl]

- commands: ["workspace {new,select}"]
  effect: changes-local
  why: changes the workspace that later commands use

- commands: [login, logout]
  effect: changes-local
  why: changes the stored login

- commands: [login]
  terminal: true
  instead: Ask the user to run `{cli} login` in their terminal.

# ---- Live changes.

- commands: [apply, destroy]
  effect: [changes-remote, runs-code]
  why: creates, changes or destroys real resources
  fence: true
  instead: Save a plan with `{cli} plan -out=FILE`, and leave applying it to the user.

- commands: [destroy]
  irreversible: true

# Only a saved plan can show that nothing is destroyed.
- commands: [apply]
  when: ['@plan-counts !/Plan: \d+ to add, \d+ to change, 0 to destroy\./']
  irreversible: true
  matches: [apply -auto-approve, apply -destroy -auto-approve, apply missing.bin, apply -refresh-only missing.bin]
  misses: [apply -refresh-only -auto-approve]

- commands: [apply, destroy]
  for: changes
  preview: plan-counts

- commands: [apply, destroy, init, plan, refresh, test, validate]
  for: changes
  harmless: [-json, -input]

- commands: [test]
  effect: [changes-remote, runs-code]
  why: creates real resources and destroys them again
  fence: true
  irreversible: true # with no plan to see, and also what it imported or took over
  instead: Check the configuration with `{cli} validate`, and leave the tests to the user.

- commands: [import, refresh, taint, untaint, "state {mv,rm,push,replace-provider}"]
  effect: changes-remote
  why: rewrites the state
  fence: true
  instead: Say it in the configuration (an import, moved or removed block) or preview it with `{cli} plan`, and leave the change to the user.

# The other state commands keep a backup.
- commands: [state push]
  irreversible: true

- commands: [init]
  when: [-migrate-state or -force-copy]
  effect: changes-remote
  why: copies the state to another backend
  fence: true
  instead: Run `{cli} init -backend=false`, and leave moving the state to the user.
  matches: [init -migrate-state]
  misses: [init -reconfigure]

- commands: [init]
  when: [-force-copy]
  irreversible: true
  matches: [init -migrate-state -force-copy]

- commands: [workspace new]
  when: [-state]
  effect: changes-remote
  why: uploads a state file to the backend
  fence: true
  instead: Create the workspace without -state, and leave the upload to the user.
  matches: [workspace new -state=old.tfstate staging]

- commands: [workspace delete]
  effect: changes-remote
  why: deletes a workspace's state
  fence: true
  instead: Leave the deletion to the user.

# Without -force, only a workspace with no resources goes.
- commands: [workspace delete]
  when: [-force]
  irreversible: true
  matches: [workspace delete -force staging]
  misses: [workspace delete staging]

- commands: [force-unlock]
  effect: changes-remote
  why: removes a lock that a running command may still hold
  fence: true
  instead: Tell the user the lock's ID and holder, and leave the unlocking to them.
  add: [-force]

# ---- Questions that show something to review. -auto-approve would skip it, so it is never added.

- commands: [apply]
  unless: [$1 or -auto-approve]
  terminal: true
  why: stops for a review of its plan
  instead: Run `{cli} plan -out=FILE` with the same options, show the user the plan, then run `{cli} apply FILE`.
  matches: [apply, apply -var-file=prod.tfvars]
  misses: [apply plan.bin, apply -auto-approve]

- commands: [destroy]
  unless: [-auto-approve]
  terminal: true
  why: stops for a review of its plan
  instead: Run `{cli} plan -destroy -out=FILE` with the same options, show the user the plan, then run `{cli} apply FILE`.
  matches: [destroy]

- commands: [state replace-provider]
  unless: [-auto-approve]
  terminal: true
  why: stops for a review of the resources that it would change
  instead: Ask the user to run it in their terminal.
  matches: [state replace-provider a/b c/d]

# ---- What holds the state lock. Killed, it would keep the lock and lose what it had not yet saved.

- commands: [apply, destroy, test]
  default-timeout: 2h
  wind-down: 30m # it waits for the resources that are under way

- commands:
    - "{console,import,init,plan,query,refresh,taint,untaint}"
    - state {mv,rm,push,replace-provider}
    - workspace {new,select,delete}
  for: changes
  default-timeout: 1h
  wind-down: 5m

# ---- The pinned workspace belongs to the start folder.

- when: ['@in-another-folder']
  pins: skip
  matches: [-chdir=envs/prod state list]
  misses: [-chdir=. state list]

- commands: ["workspace {new,select}"]
  unless: ['@in-another-folder']
  pins: renew
  matches: [workspace select staging]

# Here init may choose the workspace itself.
- commands: [init]
  when: ['-migrate-state or -force-copy or @hosted-backend']
  unless: ['@in-another-folder']
  pins: renew
  matches: [init -migrate-state]
  misses: [init]
