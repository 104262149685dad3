# Messages are wrapped, and in a terminal framed, so a pattern keeps to the heading or has \W+ between its words.
- code: state-locked
  match: Error (acquiring|releasing) the state lock|Error locking state
  means: Another run holds the state's lock, or died with it. If the message names a denied request instead, the login may not take the lock.
  fix: Read Who and Created in the message, and wait with -lock-timeout=2m. Only once that run has ended, use `{cli} force-unlock LOCK_ID`.
  guide: locks
  samples:
    - "Error: Error acquiring the state lock\n\nError message: resource temporarily unavailable\nLock Info:"

- code: state-not-saved
  match: Failed to (save|persist) state|errored\.tfstate
  means: Resources were changed, but the backend did not take the new state.
  fix: Do not apply again. Restore access to the backend, then run `{cli} state push errored.tfstate`.
  guide: locks
  samples:
    - 'Error: Failed to persist state to backend'

- code: backend-changed
  match: Backend configuration (block has )?changed
  means: The backend block differs from the one that this folder was set up with.
  fix: 'Ask the user which is meant: -reconfigure makes init use the state at the new place, and -migrate-state copies the old state there.'
  guide: backends
  samples:
    - 'Error: Backend configuration changed'
    - "Error: Backend initialization required: please run \"tofu init\"\n\nReason: Backend configuration block has changed"

- code: checksum-mismatch
  match: match\W+any\W+of\W+the\W+checksums
  means: A provider differs from what the lock file records. Often the file was written on another platform.
  fix: If the source is trusted, add this platform with `{cli} providers lock -platform=OS_ARCH`.
  guide: upgrade
  samples:
    - "Error while installing hashicorp/random v3.9.0: the local package for\nregistry.opentofu.org/hashicorp/random 3.9.0 doesn't match any of the\nchecksums previously recorded in the dependency lock file"

- code: locked-version
  match: must\W+use\W+\w+\W+init\W+-upgrade|locked\W+version\W+selection
  means: The lock file pins a provider version that the constraints no longer allow.
  fix: Choose versions again with `{cli} init -upgrade`.
  guide: upgrade
  samples:
    - "version constraint < 3.0.0; must use tofu init -upgrade to allow selection of\nnew versions"

- code: no-matching-version
  match: no\W+available\W+releases\W+match
  means: No release of a provider meets the constraints of every module.
  fix: See who requires what with `{cli} providers`, and loosen one constraint.
  guide: upgrade
  samples:
    - "Could not resolve provider hashicorp/random: no available releases match the\ngiven constraints < 3.0.0"

- code: needs-init
  match: Inconsistent dependency lock file|Missing required provider|Required plugins are not installed|Module not installed|Module (source has|version requirements have) changed|initialization required
  means: The folder lacks a provider, module or backend that the configuration needs.
  fix: Run `{cli} init`.
  guide: change
  samples:
    - 'Error: Inconsistent dependency lock file'
    - 'Error: Missing required provider'
    - 'Error: Required plugins are not installed'
    - 'Error: Module not installed'
    - 'Error: Backend initialization required, please run "tofu init"'

- code: no-credentials
  match: No valid credential sources|Required token could not be found|could not find default credentials|ExpiredToken|InvalidClientTokenId|SSO (session|token)|run 'az login'
  means: The backend or a provider has no working login.
  fix: Ask the user to sign in to that cloud from their terminal, then try again.
  guide: backends
  samples:
    - 'Error: No valid credential sources found'

- code: download-failed
  match: Failed to (query available|resolve) provider packages|Failed to install provider|Failed to download module|Incompatible provider version|Error accessing remote module registry
  means: 'A provider or module could not be fetched: its source is wrong, private or unreachable, or has no build for this platform.'
  fix: Check each source in `{cli} providers`. With no required_providers entry, a provider is looked for under hashicorp/.
  guide: upgrade
  samples:
    - 'Error: Failed to query available provider packages'
    - 'Error: Failed to resolve provider packages'

- code: wrong-version
  match: Unsupported \w+ Core version
  means: The configuration's required_version excludes the installed program.
  fix: Compare it with `{cli} version`, and ask the user to install one that fits.
  samples:
    - 'Error: Unsupported OpenTofu Core version'

- code: no-configuration
  match: No configuration files
  means: This folder has no .tf files. Subfolders are not read.
  fix: Put -chdir=FOLDER before the command.
  samples:
    - 'Error: No configuration files'

- code: no-state
  match: No state file was found
  means: Nothing has been applied in this folder and workspace.
  fix: If something should be there, look for another workspace with `{cli} workspace list`, or another folder.
  guide: workspaces
  samples:
    - No state file was found!

- code: needs-answer
  match: input is disabled|Error asking for|Can't ask approval
  means: The command wanted to ask a question, and has no terminal.
  fix: Ask the user to run it, or give the answer as an option. For a state migration that is -force-copy, which overwrites the destination, so use it only once the user has saved both states.
  guide: backends
  samples:
    - 'Error: input is disabled'

- code: missing-variable
  match: No value for required variable
  means: A variable has no default, and was given no value.
  fix: Pass -var-file=FILE or -var NAME=VALUE. Call get_schema with tfvars for all of them. The user sets a secret as TF_VAR_NAME.
  guide: change
  samples:
    - 'Error: No value for required variable'

- code: bad-variable
  match: Invalid value for (input )?variable|Value for undeclared variable|Failed to read variables file
  means: A variable's value has the wrong type or fails its check, or the variable or its file does not exist.
  fix: Call get_schema with tfvars for the names and types.
  samples:
    - 'Error: Invalid value for input variable'
    - 'Error: Value for undeclared variable'
    - 'Error: Failed to read variables file'

- code: stale-plan
  match: Saved plan is stale|Saved plan does not match|Failed to load .* as a plan file
  means: The plan file is missing, or the state has changed since it was made.
  fix: Make a new one with `{cli} plan -out=tfplan` and the same options, and review it again.
  guide: change
  samples:
    - 'Error: Saved plan is stale'
    - 'Error: Failed to load "nope" as a plan file'

- code: prevent-destroy
  match: Instance cannot be destroyed|Resource instance cannot be destroyed
  means: The plan would destroy a resource that prevent_destroy protects.
  fix: Find the argument or rename that forces it, and undo that. Leave the protection on unless the user says otherwise.
  guide: refactor
  samples:
    - 'Error: Instance cannot be destroyed'

- code: cycle
  match: 'Error: Cycle|Self-referential block'
  means: Some objects refer to each other, so none can be made first.
  fix: Remove one reference or depends_on among those named, or move it to a resource of its own.
  samples:
    - 'Error: Cycle: terraform_data.a, terraform_data.b'

- code: unknown-keys
  match: Invalid (for_each|count) argument
  means: A count or the keys of a for_each are unknown until apply, sensitive, or of the wrong type.
  fix: Use a map with keys that are written in the configuration, and put computed values in its values.
  samples:
    - 'Error: Invalid for_each argument'

- code: sensitive-output
  match: Output refers to sensitive values
  means: An output is built from a secret, and is not marked as one.
  fix: Add `sensitive = true` to the output.
  samples:
    - 'Error: Output refers to sensitive values'

- code: no-output
  match: Output ".*" not found|No outputs found
  means: The state has no such output. One is recorded only by an apply, and only from the root module.
  fix: List them with `{cli} output`.
  guide: inspect
  samples:
    - 'Error: Output "nope" not found'

- code: already-managed
  match: Resource already managed by
  means: The state already has an object at this address.
  fix: See the addresses in use with `{cli} state list`, and import to another.
  guide: import
  samples:
    - 'Error: Resource already managed by OpenTofu'

- code: import-failed
  match: resource address .* does not exist in the configuration|Cannot import non-existent|import target does not exist
  means: An import needs both a resource block and the ID of an object that exists.
  fix: Write the block, and check the ID's form in the provider's documentation, and the account and region.
  guide: import
  samples:
    - 'Error: resource address "terraform_data.z" does not exist in the configuration.'

- code: bad-address
  match: No instance found for the given address|Invalid (target|source) address|Error parsing instance address|Unknown resource|No such resource instance|Index value required
  means: The state has nothing at this address.
  fix: Copy it from `{cli} state list`. A string key keeps its double quotes, as in a.b["x"].
  guide: inspect
  samples:
    - No instance found for the given address!
    - 'Error: Invalid source address'
    - 'Error parsing instance address: a.b[x]'

- code: no-workspace
  match: workspace ".*" (doesn.t|does not) exist
  means: There is no workspace with this name.
  fix: See them with `{cli} workspace list`.
  guide: workspaces
  samples:
    - Workspace "nope" doesn't exist.

- code: workspace-exists
  match: Workspace ".*" already exists
  means: The workspace is already there.
  fix: Switch to it with `{cli} workspace select NAME`.
  guide: workspaces
  samples:
    - Workspace "default" already exists

- code: workspace-in-use
  match: Workspace is not empty|is your active workspace
  means: A workspace cannot be deleted while it is selected or tracks resources.
  fix: If it is only selected, select another. If it tracks resources, ask the user what is to become of them; with -force they would keep running, untracked.
  guide: workspaces
  samples:
    - 'Error: Workspace is not empty'

- code: argument-order
  match: Too many command line arguments|flag provided but not defined|Failed to parse command-line
  means: An option is unknown, or stands after an operand.
  fix: Put -chdir=FOLDER first, then the command, its options, and last its operands.
  samples:
    - 'Error: Too many command line arguments'

- code: bad-argument
  match: Unsupported (argument|block type)|Missing required argument|Invalid (resource type|data source)
  means: A block does not fit the schema of the installed provider or module, often after an upgrade.
  fix: Look the type up in `{cli} providers schema -json`, with a filter. For a module, read its variables.
  guide: inspect
  samples:
    - 'Error: Unsupported argument'
    - 'Error: Invalid resource type'

- code: bad-reference
  match: Reference to undeclared|Unsupported attribute|Invalid (index|reference)|Missing resource instance key
  means: An expression names something that does not exist in this module or value.
  fix: Correct the line shown. A resource with count or for_each needs an index, and a module shows only its outputs.
  samples:
    - 'Error: Reference to undeclared input variable'
    - 'Error: Invalid index'

- code: duplicate
  match: 'Error: Duplicate |Attribute redefined'
  means: A name is declared twice. All the files of a folder are one module.
  fix: Rename or remove one of the two places that the message gives.
  samples:
    - 'Error: Duplicate resource "terraform_data" configuration'

- code: syntax
  match: 'Unclosed configuration block|Argument or block definition required|Error: Invalid (expression|character|block definition|multi-line string|single-argument)|Missing newline after|Unterminated template'
  means: A file is not valid HCL.
  fix: Correct the line shown or the one before it, then check with `{cli} fmt -check`.
  samples:
    - 'Error: Unclosed configuration block'

- code: provider-removed
  match: Provider configuration not present
  means: The state has resources whose provider block is gone.
  fix: Put the provider block back until an apply has destroyed or moved them.
  guide: refactor
  samples:
    - 'Error: Provider configuration not present'

- code: provisioner-failed
  match: provisioner error
  means: A provisioner's command failed. If it ran at creation, the resource exists and is tainted.
  fix: Fix the command. The next apply replaces the resource, unless you run `{cli} untaint ADDRESS`.
  samples:
    - 'Error: local-exec provisioner error'

- code: already-exists
  match: '(?s)Error: .*(AlreadyExists|AlreadyOwnedByYou|already\W+exists).*\bwith \S+,'
  means: The object exists in the cloud, but not in this state.
  fix: If no other configuration manages it, adopt it with an import block. Otherwise choose another name.
  guide: import
  samples:
    - "Error: creating IAM Role (app): EntityAlreadyExists: Role with name app already exists.\n\n  with aws_iam_role.app,"

- code: access-denied
  match: 'StatusCode:\W+403|googleapi: Error 403|AuthorizationFailed'
  means: The cloud refused the identity that the backend or provider uses.
  fix: Tell the user which action was refused. What an apply did before that is kept in the state.
  samples:
    - 'Error: operation error S3: ListObjectsV2, https response error StatusCode: 403, api error AccessDenied: Access Denied'
