version: 1
grammar: getopt
include: [git/quiet-rules.yaml, git/repository-rules.yaml, git/repository.yaml]

# An alias wins over a command that this version of git lacks or has deprecated. The aliases fact drops the rest.
aliases-shadow: true

reads:
  - "{status,log,show,diff,blame,annotate,grep,shortlog,describe,whatchanged,range-diff,cherry,show-branch,help,version}"
  - "{ls-files,ls-tree,ls-remote,cat-file,rev-parse,rev-list,merge-base,name-rev,for-each-ref,show-ref,count-objects}"
  - "{diff-files,diff-index,diff-pairs,diff-tree,check-attr,check-ignore,check-mailmap,check-ref-format,last-modified,var}"
  - "{verify-commit,verify-tag,verify-pack,fsck,show-index,patch-id,get-tar-commit-id,stripspace,column,format-rev,url-parse}"
  # Operands or options can make these write: see the rules.
  - "{branch,tag,config,symbolic-ref,replace,hash-object,archive,fast-export,interpret-trailers}"
  - "{remote,notes,reflog,submodule}"
  - config {get,list}
  - stash {list,show}
  - remote {show,get-url}
  - notes {list,show,get-ref}
  - reflog {show,list,exists}
  - submodule {status,summary}
  - "{worktree,hook,sparse-checkout} list"
  - sparse-checkout check-rules
  - bisect {log,terms}
  - rerere {status,diff,remaining}
  - bundle {verify,list-heads}
  - refs {list,exists,verify}
  - repo {info,structure}
  - "{commit-graph,multi-pack-index} verify"
  - maintenance is-needed
  - credential capability

variables: [SSH_AUTH_SOCK, GIT_SSH, GIT_SSH_COMMAND, GIT_CONFIG_GLOBAL, XDG_CONFIG_HOME]
cosmetic: [quiet, verbose, progress, porcelain, no-color, no-pager]

env:
  GIT_PAGER: cat
  MANPAGER: cat
  GIT_EDITOR: "false"
  GIT_TERMINAL_PROMPT: "0"
  GIT_MERGE_AUTOEDIT: "no"
  GCM_INTERACTIVE: never
  SSH_ASKPASS_REQUIRE: never

# GIT_SEQUENCE_EDITOR may name any program. It is here so that the rules can see it, and they make such a call ask.
prefixes:
  harmless: [GIT_PAGER=, GIT_PAGER=cat, MANPAGER=cat, GIT_EDITOR=true, "GIT_EDITOR=:", EDITOR=true, GIT_SEQUENCE_EDITOR, GIT_MERGE_AUTOEDIT=no,
    GIT_AUTHOR_*, GIT_COMMITTER_*, GIT_OPTIONAL_LOCKS=0, GIT_TERMINAL_PROMPT=0, GIT_NO_LAZY_FETCH=1, GIT_LFS_SKIP_SMUDGE=1, GCM_INTERACTIVE=never]
  redirects: [GIT_DIR, GIT_WORK_TREE, GIT_COMMON_DIR, GIT_INDEX_FILE, GIT_OBJECT_DIRECTORY, GIT_ALTERNATE_OBJECT_DIRECTORIES, GIT_NAMESPACE,
    GIT_CEILING_DIRECTORIES, GIT_CONFIG_GLOBAL, GIT_CONFIG_SYSTEM, GIT_CONFIG_NOSYSTEM, GIT_SSL_*, SSH_AUTH_SOCK]

# Git puts its own folder first on a hook's PATH, so a hook's git is no shim. Only push and send-pack read these two
# settings, and they stop at a bad value before they connect. A dry run gets the saved settings back.
fence-env:
  CLIGATE_GIT_UNFENCED: "${CLIGATE_GIT_UNFENCED:-${GIT_CONFIG_PARAMETERS}${GIT_CONFIG_PARAMETERS:+ }'cligate.fence=true'}"
  GIT_CONFIG_PARAMETERS: >-
    ${GIT_CONFIG_PARAMETERS}${GIT_CONFIG_PARAMETERS:+
    }'push.recurseSubmodules=cli_command_build_fenced: git push is not permitted under the build fence; leave the push to the user'
    'push.gpgSign=cli_command_build_fenced'

# Traces can print credentials and write files. GIT_CONFIG would show the facts another config than git uses.
unset: ["GIT_TRACE*", GIT_CURL_VERBOSE, GIT_CONFIG, GIT_SEQUENCE_EDITOR]

helpers: [credential fill, credential approve, credential reject]

credential-files: [~/.git-credentials, ~/.config/git/credentials, ~/.netrc, ~/_netrc, ~/.ssh/id_*, ~/.ssh/*.pem, ~/.ssh/*_rsa, ~/.ssh/*_ed25519]

masks:
  settings:
    - line: '(?i)(?:^|[\t\x00])[^\s=]+\.(?:extraheader|smtppass|pass)[= ](?P<value>.+)'
    - line: '(?:^|\t)[^\s=]+\.(?P<name>[\w-]+)[= ](?P<value>.+)'

facts:
  credentials: go:git.credentials
  # The values of settings such as github.token.
  secret-settings: go:git.secret-settings
  sources: go:git.sources
  aliases: go:git.aliases
  # Their names and addresses.
  remotes: go:git.remotes

  # The top of the work tree, and the call's files as git opens them once it has moved there.
  top: go:git.top
  from-top: go:git.from-top
  git-folder: go:git.git-folder
  object-folder: go:git.object-folder
  lfs-store: go:git.lfs-store
  submodule-lfs-stores: go:git.submodule-lfs-stores

  stdin: '"-" | read'
  # The files that the input lists, one a line.
  listed-files: go:git.listed-files
  # The operands that are no paths.
  revisions: go:git.revisions
  # Only a line can set it.
  sequence-editor: $ENV.GIT_SEQUENCE_EDITOR
  typed-secrets: select(command[0] | startswith("credential")) | fact("stdin") | split("\n")[] | select(startswith("password=")) | ltrimstr("password=")

  # Where git gets its ssh command from, if that is OpenSSH: default, variable or setting.
  openssh: go:git.openssh

  target: go:git.target
  spellings: go:git.spellings
  open-terms: go:git.open-terms

  pushed-tips: go:git.pushed-tips
  to-be-pushed: go:git.to-be-pushed
  to-be-cleaned: go:git.to-be-cleaned
