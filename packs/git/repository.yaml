# What the repository's own config would make git do. repository-rules.yaml says which calls that concerns.
variables: [GIT_CONFIG_GLOBAL, GIT_DIR, GIT_INDEX_FILE, XDG_CONFIG_HOME]

facts:
  # The kinds of program that the repository names: filter, external, textconv, merge, gpg, hook, viewer, remote, route, helper, other.
  # Beside them, what any config switches on: index-hook, shows-signatures, shows-submodule-diffs, shows-submodule-logs, shows-submodule-files.
  programs: go:git.programs
  # The kinds that a submodule names, at any depth.
  submodule-programs: go:git.submodule-programs
  # The hooks that the agent could have written, and `exec` for a command that waits in a stopped rebase.
  hooks: go:git.hooks
  # Settings under which a push goes elsewhere, or takes more along, than its words say.
  push-detours: go:git.push-detours
  # The repository's own pushurl leads this push to another repository than its remote's.
  diverted: go:git.diverted
  # Files that the repository's own config makes a read open, as KEY=PATH.
  named-files: go:git.named-files
  # `bare` in the folder of a bare repository; `work-tree-elsewhere` if its config moves the work tree.
  layout: go:git.layout
  # The folders of other repositories that this one reads, and that its submodules do.
  borrowed: go:git.borrowed
  submodules-borrow: go:git.submodules-borrow
  # The folders of the submodules that are checked out.
  submodules: go:git.submodules
  # Settings under which git converts the index as it reads it.
  index-formats: go:git.index-formats
