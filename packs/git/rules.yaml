# Rules that depend on the repository's own config are in repository-rules.yaml.

# ---- Help

# Right after the command's name, these never reach the command.
- commands: ["*"]
  except: [help]
  when: [--help]
  unless: [$*, "args /-.*/ !/--help|-C|--no-pager|-P/"]
  help: true
  matches: [send-email --help, -C src push --help]
  misses: [send-email --to=a --help, commit -m --help]

- commands: ["*"]
  except: [help, "{gui*,citool,daemon,shell,cvs*,remote-*,http-*,merge-*-*,merge-octopus,merge-resolve,*--*,p4,svn}"]
  when: [--help]
  unless: [$*, "args /-.*/ !/-h|-C|--no-pager|-P/", args /-h/ rest] # some see -h only when it stands alone
  help: true
  matches: [commit -h, credential -h]
  misses: [gui -h, fast-import -h -h]

# These read all their options before they do anything.
- commands:
    - "{add,am,branch,checkout,clean,clone,commit,fetch,gc,init,merge,mv,pull,push,rebase,reset,restore,rm,switch,tag}"
    - "{remote,worktree,notes,sparse-checkout,bundle} *"
    - maintenance run # in git 2.34, "maintenance register -h" registers
    - stash {push,pop,apply,drop,save}
    - reflog {expire,delete,drop}
    - config {set,unset,edit}
  when: [--help]
  unless: [$*]
  help: true
  matches: [push --force --help, worktree add -h]
  misses: [commit -m --help]

- commands: [help]
  when: [--web or --info]
  effect: runs-code
  why: opens a browser or the info reader
  matches: [help -w log]

# "log --help -w" becomes "help log -w". A --help at the end stops that too, unless it is an operand.
- when: ['args /--help/', 'args /-[a-z]*[wi][a-z]*|--(?:w|we|web|i|in|inf|info)/', 'args last !/--help/ or args /--|--end-of-options/']
  effect: runs-code
  why: may open the manual in a browser or the info reader
  matches: [log --help -w, commit --help -i]
  misses: [rebase -i --help]

- commands: [help]
  when: ['$* /.*[/\\].*/']
  effect: reads-outside
  why: man takes a name with a slash for a file
  matches: [help git/../../notes]

# ---- Options before the command

- chdir: [-C]
  matches: [-C ../other status]
  misses: [-C src status]

- when: ['--git-dir !/(?:\.\/)?\.git\/?/ or --work-tree !/\.\/?/ or --bare']
  effect: redirects
  why: uses another repository or work tree, with its config
  matches: [--git-dir=other.git log, --work-tree=/ status]
  misses: [--git-dir=.git log, rev-parse --git-dir, init --bare]

- when: [--exec-path /.+/ or --paginate]
  effect: runs-code
  matches: [--exec-path=bin status, -p log]
  misses: [--exec-path, log -p]

# Hundreds of settings name a program, a file or a server, so only those listed here pass.
- when:
    - >-
      -c !/(?i)(?:color|advice|column|i18n|versionsort|grep)\.[\w.-]+(?:=.*)?/
      !/(?i)core\.(?:quotepath|abbrev|autocrlf|safecrlf|eol|filemode|ignorecase|symlinks|longpaths|whitespace)(?:=.*)?/
      !/(?i)core\.(?:precomposeunicode|preloadindex|untrackedcache|commitgraph|warnambiguousrefs|commentchar|fscache)(?:=.*)?/
      !/(?i)diff\.(?:renames|renamelimit|algorithm|context|interhunkcontext|indentheuristic|relative|ignoresubmodules|wordregex)(?:=.*)?/
      !/(?i)diff\.(?:noprefix|mnemonicprefix|srcprefix|dstprefix|colormoved|colormovedws|wserrorhighlight|suppressblankempty|stat\w+width)(?:=.*)?/
      !/(?i)log\.(?:date|decorate|excludedecoration|abbrevcommit|follow|mailmap|showroot|graphcolors)(?:=.*)?/
      !/(?i)status\.(?:short|branch|showuntrackedfiles|showstash|relativepaths|renames|renamelimit|aheadbehind)(?:=.*)?/
      !/(?i)(?:blame\.(?:date|showemail|showroot|coloring|blankboundary)|(?:tag|branch)\.sort|merge\.(?:renamelimit|conflictstyle))(?:=.*)?/
      !/(?i)(?:user\.(?:name|email)|protocol\.version|gc\.auto|maintenance\.auto|init\.defaultbranch|(?:commit|tag)\.gpgsign)(?:=.*)?/
      !/(?i)(?:format\.pretty|pretty\.[\w-]+)=.*|(?i:diff\.submodule)=(?:log|short)|(?i:core\.(?:excludes|attributes)file|blame\.ignorerevsfile)=(?:\/dev\/null|)/
      !/(?i:core\.pager|pager\.[\w-]+)=(?:cat|false|)|(?i:core\.editor|sequence\.editor)=(?:true|false|:)/
      !/(?i:core\.fsmonitor|log\.showsignature|submodule\.recurse|status\.submodulesummary)=(?:false|no|off|0|)|(?i:core\.hookspath)=\/dev\/null|(?i:credential\.helper|diff\.external)=/
  effect: runs-code
  why: passes a setting with -c that may name a program, a file or a server
  matches: [-c core.pager=less log, -c core.fsmonitor=./x status, -c include.path=x log, -c core.hooksPath=h diff]
  misses: [-c color.ui=false log, -c core.quotePath=off status, -c core.pager=cat diff, grep -c word]

- when: [--config-env]
  effect: runs-code
  why: takes a setting from the environment, which may name a program or hold a secret
  matches: [--config-env=diff.external=EDITOR diff]

# ---- Credentials

- commands: [credential fill, "credential-{store,cache} get", "gui--askpass"]
  effect: prints-secret
  instead: &no-credential "{cli} logs in by itself. To test access, run {cli} ls-remote origin."

- when: ["$unknown /credential-.*/", "args /get/"]
  effect: prints-secret
  instead: *no-credential
  matches: [credential-osxkeychain get]
  misses: [credential-manager --version]

- commands: [config, config get]
  when: ['$1 /(?i).*\.(?:extraheader|(?:smtp)?pass|[\w-]*(?:password|passwd|token|secret|api-?key))/', "not $2 or --get or --get-all or --get-urlmatch"]
  unless: [--unset, --unset-all, --name-only, --get-regexp, --regexp]
  effect: prints-secret
  instead: To see whether it is set, run {cli} config --list --name-only.
  matches: [config --get http.extraHeader, config get github.token, config sendemail.smtpPass]
  misses: [config credential.helper, config --unset http.extraheader, config github.token x]

- commands: [config, "config {get,list}", var]
  mask: [settings]

# Values come without their names here, so no mask can tell them.
- commands: [config get]
  when: [--regexp, '$1 /(?i).*(?:header|pass|token|secret).*/']
  unless: [--show-names, --name-only]
  effect: prints-secret
  instead: Add --show-names, and secret values are masked.
  matches: [config get --regexp token]
  misses: [config get --regexp --show-names token]

# Here a value stands on a line of its own, and a short one cannot be masked by its text.
- commands: [config, "config {get,list}"]
  when: [--null, "--list or --get-regexp or --regexp or not $1", "@secret-settings /.{1,7}/"]
  unless: [--name-only]
  effect: prints-secret
  instead: Leave out -z, and secret values are masked.
  setup: [config --global github.token short]
  matches: [config -lz, config list -z]
  misses: [config -l]

# An address or a header that was read from here has its password masked.
- commands: [config, config set, "remote {add,set-url}"]
  when: ["$2 /.*<redacted>.*/"]
  unless: [--get or --get-all or --get-regexp or --unset or --unset-all or --delete]
  effect: forbidden
  why: would store the mask in place of the real credential
  instead: Leave this setting to the user, who has the credential. A second remote without one can be added with {cli} remote add.
  matches: ["remote set-url origin 'https://ann:<redacted>@example.net/new'", "config http.extraHeader 'Authorization: <redacted>'"]
  misses: ["remote set-url origin https://example.net/new"]

- commands: ["credential {approve,reject}", "credential-store {store,erase}", "credential-cache {store,erase,exit}"]
  effect: changes-local
  why: changes the stored logins

# ---- Options of reads

- commands: &revisions
    - "{log,show,whatchanged,diff,diff-files,diff-index,diff-tree,diff-pairs,rev-list,shortlog,blame,annotate}"
    - "{range-diff,format-patch,fast-export,reflog,last-modified}"
    - "{reflog show,stash list,stash show}"
  when: [--output]
  effect: writes-file
  matches: [log --output=x, stash show -p --output x]
  misses: [log -- --output=x, log --output-indicator-new=+]

- commands: *revisions
  paths: [-O]
  matches: [diff -O../order]

- commands: [grep, cat-file, "{log,show,whatchanged,diff,diff-files,diff-index,diff-tree,diff-pairs,rev-list,shortlog,blame,annotate}",
    "{range-diff,format-patch,fast-export,reflog,last-modified}", "{reflog show,stash list,stash show}"]
  when: [--ext-diff or --textconv or --filters or --alternate-refs]
  effect: runs-code
  why: asks for a program that the config names
  matches: [log -p --ext-diff, cat-file --filters HEAD:a]
  misses: [diff --no-ext-diff]

# Old commits can point into any repository in the work tree, not only today's submodules.
- commands: *revisions
  when: [--submodule /diff/]
  except: [diff]
  effect: runs-code
  why: &enters runs git inside other repositories, with their config
  matches: [log -p --submodule=diff]

- commands: [diff]
  when: [--submodule /diff/, $1 or --cached]
  effect: runs-code
  why: *enters
  matches: [diff --submodule=diff HEAD~1, diff --submodule=diff --staged]
  misses: [diff --submodule=diff]

# Git reads these options in several passes, and one pass can take a word away from the next:
# in "log --grep -q --grep --output=x" the last word is an option.
- commands: *revisions
  when:
    - 'args /--(?:output|ext-diff|textconv|no-ext-diff|no-textconv|alternate-refs|remerge-diff|submodule)(?:=.*)?|-[a-zA-Z]*O.*/'
    - '--* /-.*/ !/--output(?:=.*)?/ or args /-[a-zA-Z]+[nL]/ or --end-of-options'
  effect: ask
  why: has a value that git may take for an option
  matches: [log --grep -q --grep --output=x, log -pn --output=x, diff --end-of-options --no-ext-diff]
  misses: [log --grep --output=x, log -S -Wall]

# These sort or pass on their words first, so that even "--" does not always end the options.
- commands: ["{archive,shortlog,blame,annotate,range-diff,reflog,format-patch,fast-export,last-modified}", reflog show, "stash {list,show}"]
  when: ['$* /-.+/ or --* /--|--?[a-zA-Z].*/']
  effect: ask
  why: has a value that git may take for an option
  matches: [stash list -- --output=x, stash show -S a -S --output=x, fast-export --grep --export-marks=x a, archive --prefix -ox HEAD]
  misses: ["blame -L 5,-3 a.txt", "stash list '--format=- %s'"]

- commands: [log, show]
  when: ["--remerge-diff or --diff-merges /r|remerge/"]
  for: reads
  writable: ["@object-folder"] # it merges in a temporary folder there
  matches: [show --remerge-diff]

# To tell whether a file has changed, git-lfs copies it into its store.
- commands: ["{status,diff,diff-files,diff-index,show,log,blame,annotate,describe,ls-files,hash-object,archive,add,rm,mv,apply}", stash show]
  for: reads
  writable: ["@lfs-store"]

- commands: ["{status,diff,diff-files,diff-index,add,rm,mv,submodule}", "submodule {status,summary}"]
  for: reads
  writable: ["@submodule-lfs-stores"]

- commands: [describe, ls-files]
  when: [--dirty or --broken or --modified]
  for: reads
  writable: ["@submodule-lfs-stores"]
  matches: [describe --dirty]

# diff compares plain files as soon as one is outside the repository.
- commands: [diff, hash-object, apply, merge-file, interpret-trailers, verify-pack, blame, annotate]
  paths: [$*]
  matches: [diff /etc/passwd a.txt, hash-object ../x]
  misses: [diff main..topic -- src, diff --no-index /dev/null a.txt]

- commands: ["bundle {verify,list-heads}"]
  paths: [$1]
  matches: [bundle verify ../x.bundle]

- commands: [blame, annotate]
  paths: [--contents, --ignore-revs-file, -S]
  matches: [blame --contents ../x a.txt]

- commands: [grep]
  paths: [-f, $2+]
  matches: [grep --no-index word ../other, grep -f ../words]
  misses: [grep /api/users src]

- commands: [grep]
  when: [-e or -f]
  paths: [$1]
  matches: [grep --no-index -e word ../other]

- commands: [grep]
  when: [--open-files-in-pager]
  effect: runs-code
  matches: [grep -Ovim word]
  misses: [grep -e -O]

- commands: ["{ls-files,check-mailmap,rev-parse,archive,format-patch,fast-export,add,rm}", sparse-checkout check-rules, "{commit-graph,multi-pack-index} verify"]
  paths: [--exclude-from, --exclude-per-directory, --mailmap-file, --resolve-git-dir, --add-file, --signature-file, --description-file,
    --import-marks, --import-marks-if-exists, --pathspec-from-file, --rules-file, --object-dir]
  matches: [ls-files -X ../x, archive --add-file=../x HEAD]

# Git has moved to the top of the work tree by the time that it opens these.
- commands: ["{blame,annotate,grep,ls-files,check-mailmap,fast-export}"]
  when: [--contents or --ignore-revs-file or -S or -f or --exclude-from or --mailmap-file or --import-marks or --import-marks-if-exists]
  paths: ["@from-top"]
  files: {a/b/a.txt: ""}
  setup: [init]
  matches: [-C a/b blame --contents ../../x a.txt]

- commands: [interpret-trailers]
  paths: ["@from-top"]
  files: {a/b/a.txt: ""}
  setup: [init]
  matches: [-C a/b interpret-trailers ../../x]

- commands: [grep]
  when: [--untracked or --no-index, '$* /:(?:[!^]*\/.*|.*(?:\btop\b|\.\.).*)/', "@top outside"]
  effect: reads-outside
  why: searches untracked files in the part of the work tree that is not in the workspace
  setup: [init ..]
  matches: ["grep --untracked word :/"]
  misses: ["grep --untracked word :!vendor"]

# From git 2.52, a file's name may begin with this mark.
- commands: ["**"]
  paths: ['--* /:\(optional\)(.*)/']
  matches: ["format-patch --stdout -1 '--signature-file=:(optional)/etc/hosts'"]
  misses: ["commit -F ':(optional)message'"]

- commands: [config, config *]
  paths: [--file]
  matches: [config -f ../x --list]
  misses: [config -f .gitmodules --list]

- commands: [config, "config {get,list}"]
  when: ['--includes or --blob !/.*\.gitmodules/', --file or --blob]
  effect: reads-outside
  why: follows the file's includes, which can lead anywhere
  matches: [config -f x --includes -l]
  misses: [config --global --includes -l]

- commands: [archive, fast-export, fsck, interpret-trailers, apply]
  when: [--output or --export-marks or --lost-found or --in-place or --build-fake-ancestor]
  effect: writes-file
  matches: [archive -o x.tar HEAD, fsck --lost-found]

- commands: [hash-object]
  when: [-w]
  effect: changes-local
  why: stores an object
  matches: [hash-object -w a.txt]

# ---- The standard input. As a path, it is found by the rules with `paths`.

- commands:
    - "{patch-id,stripspace,column,get-tar-commit-id,show-index,diff-pairs,format-rev}"
    - "{mktree,mktag,unpack-objects,fast-import,mailinfo,imap-send}"
    - credential {approve,reject}
    - credential-{store,cache} {store,erase}
    - sparse-checkout check-rules
  input: true

- commands: ["**"]
  when: [--stdin]
  input: true
  matches: [log --stdin, update-ref --stdin]

- commands: ["{hash-object,name-rev,rev-parse,show-ref,update-index,pack-objects}", "{commit-graph,multi-pack-index} write", notes copy]
  when: [--stdin-paths or --stdin-commits or --stdin-packs or --annotate-stdin or --index-info or --for-rewrite or --exclude-existing or --parseopt]
  input: true
  matches: [update-index --index-info]

- commands: ["{checkout,commit,reset,restore,stash}", stash push]
  when: [--pathspec-from-file last /-/]
  input: true
  matches: [commit --pathspec-from-file=-]
  misses: [commit --pathspec-from-file=list]

- commands: [cat-file]
  when: [--batch or --batch-check or --batch-command]
  unless: [--batch-all-objects]
  input: true
  matches: [cat-file --batch]
  misses: [cat-file --batch-check --batch-all-objects]

- commands: [apply, am, interpret-trailers, mailsplit]
  when: [not $1 or $* /-/]
  unless: [--continue or --resolved or --skip or --abort or --quit or --retry or --allow-empty or --show-current-patch]
  input: true
  why: is given no file, so it reads its standard input
  matches: [apply --cached, am -3, am -]
  misses: [apply fix.patch, am --abort]

- commands: [shortlog]
  unless: ["@revisions or --all or --branches or --tags or --remotes or --glob or --reflog or --default or --bisect"]
  input: true
  why: is given no revision, such as HEAD, so it reads a log from its standard input
  matches: [shortlog -sn, shortlog -- src]
  misses: [shortlog -sn HEAD, shortlog --all]

- commands: [commit-tree]
  when: [not -m /.+/ or -F /-/, not -F or -F /-/]
  input: true
  why: reads the message from its standard input
  matches: ["commit-tree HEAD^{tree}", "commit-tree -m a -F - HEAD^{tree}"]
  misses: ["commit-tree -m a HEAD^{tree}", "commit-tree -F message HEAD^{tree}"]

- commands: [fmt-merge-msg, pack-objects]
  unless: [--file last !/-/ or --all]
  input: true
  matches: [fmt-merge-msg, pack-objects --stdout]
  misses: [fmt-merge-msg -F .git/FETCH_HEAD]

- commands: ["{blame,annotate,merge,ls-files,check-mailmap,archive,format-patch,fast-export}", sparse-checkout check-rules]
  when:
    - >-
      --file /-/ or -S /-/ or --ignore-revs-file /-/ or --exclude-from /-/ or --mailmap-file /-/ or --add-file /-/ or --signature-file /-/
      or --description-file /-/ or --import-marks /-/ or --import-marks-if-exists /-/ or --rules-file /-/
  effect: forbidden
  why: &no-dash takes - for the name of a file here
  instead: &dash Write /dev/stdin for the input, or ./- for a file of that name.
  matches: [ls-files -X -, merge -F - topic]

- commands: [hash-object, interpret-trailers, merge-file]
  when: [$* /-/]
  effect: forbidden
  why: *no-dash
  instead: *dash
  matches: [hash-object -]

# What follows takes paths, options or commands from its input.

- commands: [hash-object]
  when: [--stdin-paths]
  paths: ["@listed-files"]
  stdin: "a.txt\n../x\n"
  matches: [hash-object --stdin-paths]

- commands: *revisions
  when: [--stdin, '@stdin /(?:.*\n)?--alternate-refs.*/']
  effect: runs-code
  why: its input asks for a program that the config names
  stdin: "main\n--alternate-refs\n"
  matches: [log --stdin]

- commands: [cat-file]
  when: [--batch-command, '@stdin !/(?:(?:contents|info|flush|mailmap)\b[^\n\x00]*[\n\x00]*)*/']
  effect: ask
  why: has a command in its input that is not known, and may call a remote
  stdin: "remote-object-info https://example.net/a.git HEAD\n"
  matches: [cat-file --batch-command]

# A new value that is empty or all zeros deletes the ref too.
- commands: [update-ref]
  when:
    - --stdin
    - >-
      @stdin !/(?:(?:start|prepare|commit|abort|(?:create|verify) [^\n\x00]+|update [^\s\x00]+ \w[^\n\x00]*)(?:\n|$))*/
      or @stdin /.*\bupdate \S+ 0{40}.*/
  irreversible: true
  stdin: "delete refs/heads/old\n"
  matches: [update-ref --stdin]

- commands: [fast-import, send-pack, "credential {approve,reject}", "credential-store {store,erase}"]
  when: ["@stdin"]
  irreversible: true # the input can force a ref, or replace a stored login
  stdin: "host=example.net\n"
  matches: [credential reject]

- commands: ["{remote-*,receive-pack,http-backend,shell,daemon,cvsserver}"]
  when: ["@stdin"]
  why: takes its commands from the input, which may push
  fence: true
  irreversible: true
  instead: Use {cli} fetch or {cli} ls-remote, and leave a push to the user.
  stdin: "push +main:main\n\n"
  matches: [remote-https origin]

# ---- Reads that call a remote

- commands: [ls-remote, archive, fetch, pull, push, clone]
  when: [--upload-pack or --exec or --receive-pack]
  effect: runs-code
  matches: [ls-remote --upload-pack=./x origin]

- commands: [archive]
  when: [--remote]
  effect: redirects
  matches: [archive --remote=host:x HEAD]

# A plain name is a configured remote. Anything else is an address.
- commands: [ls-remote]
  when: ['$1 !/\w[\w.-]*|\./ !in @remotes or $1 outside']
  unless: [--get-url]
  effect: redirects
  why: calls a server or repository that is not a configured remote
  matches: [ls-remote https://example.net/x.git, "ls-remote host:x", ls-remote ../other]
  misses: [ls-remote origin refs/heads/main]

- commands: ["remote {show,prune}"]
  when: ['$* !/\w[\w.-]*|\./ !in @remotes or $* outside']
  effect: redirects
  why: calls a server or repository that is not a configured remote
  matches: [remote show https://example.net/x.git]
  misses: [remote show origin]

- commands: [ls-remote, "remote {show,prune}"]
  for: reads
  writable: [~/.ssh/known_hosts, "${XDG_CACHE_HOME:-~/.cache}/git/credential", ~/.git-credential-cache, ~/.gcm]

# With ControlMaster, ssh dies if it cannot make its socket. So a read uses a shared connection that is there, and starts none.
# ssh keeps the first value of an option, so ours goes ahead of the user's.
- commands: [ls-remote, "remote {show,prune}"]
  when: ["@openssh /default|variable/"]
  for: reads
  env:
    GIT_SSH_VARIANT: ssh
    GIT_SSH_COMMAND: >-
      alone() { ssh=$1; shift; "$ssh" -o ControlMaster=no "$@"; };
      alone ${GIT_SSH_COMMAND:-ssh}
  matches: [ls-remote origin]

- commands: [ls-remote, "remote {show,prune}"]
  when: ["@openssh /setting/"]
  for: reads
  env:
    GIT_SSH_VARIANT: ssh
    GIT_SSH_COMMAND: >-
      alone() { ssh=$1; shift; "$ssh" -o ControlMaster=no "$@"; };
      configured() { eval "alone $(git config core.sshCommand || echo ssh)" '"$@"'; };
      configured
  setup: [config --global core.sshCommand 'ssh -i ~/.ssh/work']
  matches: [ls-remote origin]

# gpg takes locks in its home, even to verify.
- commands: [verify-commit, verify-tag]
  for: reads
  writable: &gnupg ["${GNUPGHOME:-~/.gnupg}"]

- commands: [log, show, tag, for-each-ref]
  when: ["--verify or args /.*(?:%[-+ ]?G|signature).*/ or @programs /shows-signatures/"]
  for: reads
  writable: *gnupg
  matches: [log --show-signature, tag -v v1]

# The other settings of quiet-rules.yaml would show in its answers, but "rev-parse :path" reads the index.
- commands: [rev-parse]
  for: reads
  env: {GIT_CONFIG_PARAMETERS: "${GIT_CONFIG_PARAMETERS}${GIT_CONFIG_PARAMETERS:+ }'core.fsmonitor=false' 'protocol.ext.allow=never'"}

# ---- Commands whose operands or options decide the verb

- commands: [branch]
  when: [--delete or -D or --move or -M or --copy or -C or --set-upstream-to or --unset-upstream or --edit-description or --delete-merged]
  effect: changes-local
  why: changes a branch
  matches: [branch -vD old, branch --unset-upstream]

- commands: [branch]
  when: [$1]
  unless: [--list or --contains or --no-contains or --with or --without or --merged or --no-merged or --points-at,
    --delete or -D or --move or -M or --copy or -C or --set-upstream-to or --unset-upstream or --edit-description or --delete-merged]
  effect: changes-local
  why: creates a branch; to list by pattern, add --list
  matches: [branch topic, branch -v topic, branch --list --no-list topic]
  misses: [branch --list topic, branch --contains HEAD "fix/*"]

- commands: [tag]
  when: [--delete or --annotate or --sign or --local-user or --message or --file or --force or --edit or --trailer]
  effect: changes-local
  why: changes a tag
  matches: [tag -d v1, tag -am x v1]

- commands: [tag]
  when: [$1]
  unless: ['--list or -n last /\d{0,6}/ or --contains or --no-contains or --with or --without or --merged or --no-merged or --points-at or --verify', --delete]
  effect: changes-local
  why: creates a tag; to list by pattern, add --list
  matches: [tag v1, tag --sort=refname v1, tag -n-1 v1]
  misses: [tag -l "v1*", tag -n5 v1, tag -v v1]

- commands: [config]
  when: [--add or --replace-all or --unset or --unset-all or --rename-section or --remove-section or --edit]
  effect: changes-local
  why: changes a setting
  matches: [config --unset a.b]

- commands: [config]
  when: [$2]
  unless: [--get or --get-all or --get-regexp or --get-urlmatch or --get-color or --get-colorbool]
  effect: changes-local
  why: changes a setting
  matches: [config user.name Ann, config a.b --list]
  misses: [config user.name, config --get a.b pattern]

- commands: [symbolic-ref]
  when: [$2 or --delete]
  effect: changes-local
  matches: [symbolic-ref HEAD refs/heads/x, symbolic-ref -d HEAD]
  misses: [symbolic-ref --short HEAD]

- commands: [replace]
  when: [$1 or --convert-graft-file]
  unless: [--list]
  effect: changes-local
  matches: [replace a b]
  misses: [replace -l "a*"]

# ---- Dry runs

- commands: [push, send-pack]
  when: [--dry-run]
  dry-run: true
  env: {GIT_CONFIG_PARAMETERS: "${CLIGATE_GIT_UNFENCED:-${GIT_CONFIG_PARAMETERS}}"} # see fence-env
  matches: [push -n origin main]
  misses: [push -n --no-dry-run]

- commands: ["{clean,rm,mv,add,prune,prune-packed}", "{worktree,notes,remote} prune", sparse-checkout clean]
  when: [--dry-run]
  unless: [--edit or --patch or --refresh or --intent-to-add or --resolved]
  dry-run: true
  matches: [clean -nfd, add -n ., remote prune --dry-run origin]
  misses: [clean -n --no-dry-run -f, add -ne]

# Git 2.34 takes what follows the first operand for operands, and later versions for options.
- commands: ["reflog {expire,delete}"]
  when: [--dry-run]
  unless: [$* /-.*/]
  dry-run: true
  matches: [reflog expire -n HEAD]
  misses: [reflog expire HEAD -n, reflog expire -n HEAD --no-dry-run]

- commands: [add, rm, mv]
  for: reads
  writable: ["@git-folder"] # even a dry run locks the index

- commands: [push, send-pack]
  when: [--dry-run]
  effect: runs-code
  why: even a dry run starts the pre-push hook and logs in to the remote
  matches: [push -n]

- commands: [apply]
  when: [--check or --stat or --numstat or --summary]
  unless: [--apply or --3way or --reject or --unsafe-paths or --directory]
  dry-run: true
  matches: [apply --check x.patch]
  misses: [apply --stat --apply x.patch]

- commands: [format-patch]
  unless: [--stdout]
  effect: writes-file
  matches: [format-patch -1]
  misses: [format-patch --stdout -1]

- commands: [format-patch, merge-file]
  when: [--stdout]
  unless: [--output-directory or --end-of-options]
  dry-run: true
  matches: [format-patch --stdout -1, merge-file -p a b c]
  misses: [format-patch -1 --end-of-options --stdout]

# With three trees it prints a merge. With two it stores one.
- commands: [merge-tree]
  when: [$3]
  unless: [--write-tree or --stdin]
  dry-run: true
  matches: [merge-tree base a b]
  misses: [merge-tree a b]

- commands: [am, rebase]
  when: [--show-current-patch]
  unless: [$*, "args /-.*/ !/--show-current-patch.*|-C|--no-pager/"]
  dry-run: true
  matches: [rebase --show-current-patch]

# ---- Changes

- commands:
    - "{add,am,apply,checkout,cherry-pick,clean,commit,init,merge,mv,rebase,reset,restore,revert,rm,switch}"
    - "{stash,bisect,rerere,gc,prune,prune-packed,repack,pack-refs,replay,filter-branch,quiltimport,subtree}"
    - "{checkout-index,commit-tree,fast-import,index-pack,mktag,mktree,read-tree,unpack-objects,write-tree}"
    - "{update-index,update-ref,update-server-info,merge-file,merge-tree,merge-one-file,merge-octopus,merge-ours}"
    - "{merge-recursive*,merge-resolve,merge-subtree,checkout--worker}"
    - stash {push,save,pop,apply,drop,clear,branch,create,store,import,export}
    - config {set,unset,rename-section,remove-section,edit}
    - remote {add,remove,rename,set-url,set-head,set-branches,prune}
    - notes {add,append,copy,edit,merge,prune,remove}
    - reflog {expire,delete,drop,write}
    - refs {create,delete,migrate,optimize,rename,update}
    - worktree {add,lock,unlock,move,prune,remove,repair}
    - submodule {add,init,deinit,update,set-branch,set-url,sync,absorbgitdirs}
    - submodule--helper *
    - bisect {start,next,skip,reset,replay}
    - sparse-checkout {add,set,init,disable,reapply,clean}
    - maintenance {run,start,stop,register,unregister}
    - history *
    - bundle unbundle
    - commit-graph write
    - multi-pack-index {write,compact,expire,repack}
  effect: changes-local

- commands: ["{fetch,pull,clone,backfill,fetch-pack,http-fetch,archimport,cvsimport,svn,p4}", remote update]
  effect: changes-local
  why: downloads from a remote and stores it

- commands: ["{bugreport,diagnose,mailinfo,mailsplit,pack-objects,unpack-file}", bundle create]
  effect: writes-file

- commands:
    - "{difftool,difftool--helper,mergetool,merge-index,for-each-repo,filter-branch,web--browse,request-pull,cvsexportcommit}"
    - "{bisect run,bisect visualize,hook run,submodule foreach,submodule--helper foreach}"
  effect: runs-code

- commands:
    - "{daemon,instaweb,cvsserver,shell,http-backend,receive-pack,upload-pack,upload-archive*,*--daemon}"
    - "{remote-*,add--interactive,bisect--helper,env--helper,sh-i18n--envsubst,pack-redundant,fmt-merge-msg}"
  effect: ask
  why: is a server, or a helper meant for git itself

- commands: [rebase]
  when: [--exec]
  effect: runs-code
  matches: [rebase -x make main]

- commands: [cherry-pick, merge, pull, rebase, revert]
  when: ["--strategy !/ort|recursive|resolve|octopus|ours|subtree/"]
  effect: runs-code
  matches: [rebase -s mine main]
  misses: [merge -s ours topic]

# A list, and not all that changes local state: settings and remotes are local too.
- commands:
    - "{add,commit,mv,rm,restore,switch,checkout,stash}"
    - stash {push,save,pop,apply,branch}
  for: changes
  reversible: true

# To give up drops the edits made since, and no reflog keeps a tag or a branch that is written over.
- {commands: ["{merge,rebase,cherry-pick,revert}"], unless: [--abort or --skip], for: changes, reversible: true, matches: [merge a], misses: [rebase --abort]}
- {commands: [reset], unless: [--merge], for: changes, reversible: true, matches: [reset HEAD~1]}
- {commands: [tag], unless: [--delete or --force], for: changes, reversible: true, matches: [tag v1], misses: [tag -d v1]}
- {commands: [branch], unless: [-M or -C or --force], for: changes, reversible: true, matches: [branch a], misses: [branch -M a b]}

- commands: ["{commit,merge,tag,stash}", "stash {push,save}"]
  for: changes
  harmless: [--message, --annotate]

- {commands: [push], for: changes, harmless: [--set-upstream]}

- commands: [commit, merge, tag, "notes {add,append}"]
  paths: [--file]
  matches: [commit -F ../message]

# ---- Publishing

- commands: [push, send-pack, http-push]
  effect: changes-remote
  why: publishes to a remote repository
  fence: true
  instead: &no-push Commit locally, show what is waiting with {cli} log @{upstream}.., and leave the push to the user.

- commands: [send-email, imap-send]
  effect: [changes-remote, sends-file]
  why: sends mail

- commands: [send-email, imap-send]
  unless: [--dry-run]
  fence: true
  instead: Write the patches with {cli} format-patch, and leave the sending to the user.
  matches: [send-email x.patch]

- commands: [subtree, svn, p4, cvsexportcommit]
  when: ["$* /push|dcommit|set-tree|commit-diff|branch|tag|submit|commit/ or args /-[a-zA-Z]*c[a-zA-Z]*/"]
  effect: changes-remote
  fence: true
  instead: *no-push
  matches: [subtree push -P lib origin main, svn dcommit]
  misses: [subtree pull -P lib origin main]

# These run another command line, which may publish too.
- commands: [submodule foreach, submodule--helper foreach, for-each-repo, bisect run]
  when: ['$* /.*\b(?:push|send-pack|send-email)\b.*/ !/.*stash push.*/']
  fence: true
  instead: *no-push
  matches: [submodule foreach git push]
  misses: [submodule foreach git status]

- commands: [rebase]
  when: ['--exec /.*\b(?:push|send-pack|send-email)\b.*/']
  fence: true
  instead: *no-push
  matches: [rebase -x "git push" main]

# ---- What git cannot bring back: uncommitted work, a reflog, unreachable objects, a remote's history

- commands: ["{clean,prune,filter-branch}", "stash {drop,clear}", "reflog {expire,delete,drop}", sparse-checkout clean]
  irreversible: true

- commands: [clean]
  for: changes
  preview: to-be-cleaned

# For these cligate itself keeps what it takes to go back.
- commands:
    - "{add,branch,checkout,cherry-pick,clean,commit,merge,mv,pull,rebase,reset,restore,revert,rm,stash,switch,symbolic-ref,tag,update-ref}"
    - stash {push,save,pop,apply,branch,drop,clear,store}
  for: changes
  tracker: go:git.repository

- commands: [push, send-pack]
  when: ['--force or --force-with-lease or --delete or --mirror or --prune or $* /\+.+|:.+/']
  irreversible: true
  matches: [push -f, push origin +main, "push origin :old"]
  misses: [push origin main, "push origin HEAD:main"]

- commands: [push]
  when: ['not $* !/[+\w][\w./:~^-]*/']
  unless: [--all or --tags or --mirror or --delete or --prune or --repo, "@push-detours"]
  for: changes
  preview: to-be-pushed
  matches: [push, push origin HEAD:main]
  misses: [push origin :old, push --all]

- commands: [push]
  for: changes
  state: pushed-tips

- commands: [reset, read-tree]
  when: [--hard or --reset]
  irreversible: true
  matches: [reset --hard]
  misses: [reset --soft HEAD~1]

- commands: [restore]
  when: [--worktree or not --staged]
  irreversible: true
  matches: [restore a.txt, restore -SW a.txt]
  misses: [restore --staged a.txt]

# Given paths, checkout overwrites their edits.
- commands: [checkout]
  when: ['$-- or $2 or --ours or --theirs or --patch or --pathspec-from-file or $1 exists or $1 /\.(?:\/.*)?|:.*|.*\*.*|.*\/|.*\.[a-z]{1,4}/ !/.*\d\.x/']
  unless: [-b or -B or --orphan or --detach or --track]
  irreversible: true
  matches: [checkout -- a.txt, checkout ., checkout HEAD~1 src, checkout src/app.py]
  misses: [checkout main, checkout -b topic origin/main, checkout v1.0]

- commands: ["{checkout,switch,checkout-index,mv,rm}", worktree remove, "submodule {deinit,update}"]
  when: [--force or --discard-changes]
  unless: [--cached]
  irreversible: true
  matches: [checkout -f main, worktree remove --force x]
  misses: [rm -f --cached a.txt]

# A branch's reflog goes with it.
- commands: [branch]
  when: [-D or --delete, -D or --force]
  irreversible: true
  matches: [branch -D old, branch -df old]
  misses: [branch -d old]

- commands: [update-ref]
  when: [-d]
  irreversible: true
  matches: [update-ref -d refs/heads/old]

- commands: [gc]
  when: [--prune last /.+/ !/never/]
  irreversible: true
  matches: [gc --prune=now, gc --prune=1.hour.ago]
  misses: [gc, gc --prune=never]

- when: ["$unknown /filter-repo/"]
  irreversible: true
  matches: [filter-repo --path a]

- commands: [submodule foreach, submodule--helper foreach]
  when: ['$* /.*\bgit\b.*/', '$* /(?:.*\s)?(?:--hard|clean)(?:\s.*)?/']
  irreversible: true
  matches: [submodule foreach git reset --hard, submodule foreach 'git clean -fdx']
  misses: [submodule foreach git pull, submodule foreach make clean]

# ---- Editors

- commands: ["{gui,citool,gui--askyesno,mergetool}", config edit]
  terminal: true
  instead: This opens an editor or a window. Edit the files yourself, or use {cli} config KEY VALUE for a setting.

- commands: &asking ["{add,checkout,reset,restore,commit,clean,am,stash,config,branch}", "stash {push,save}"]
  when: [--interactive or --patch or --edit-description]
  unless: ["@stdin"]
  terminal: true
  instead: This asks questions or opens an editor. Name the files, apply a patch with {cli} apply --cached, or give the answers as input.
  matches: [add -p, clean -i]

# It shows each hunk through the repository's own diff programs, and an answer can revert a file.
- commands: *asking
  when: [--interactive or --patch or --edit-description, "@stdin"]
  for: changes
  effect: runs-code
  why: takes its answers from the input, and may run a diff program that a config names
  stdin: "y\nn\n"
  matches: [add -p]

- commands: [config]
  when: [--edit]
  terminal: true
  instead: Use {cli} config KEY VALUE.
  matches: [config -e]

- commands: [rebase]
  when: [--interactive or --edit-todo]
  unless: [--autosquash, '-c /(?i)(?:core|sequence)\.editor=.*/', "@sequence-editor"]
  terminal: true
  instead: Use {cli} commit --fixup and then {cli} rebase -i --autosquash, or {cli} rebase --onto.
  matches: [rebase -i HEAD~3]
  misses: [rebase -i --autosquash main, -c sequence.editor=true rebase -i main]

- when: ["@sequence-editor !/true|:|cat/"]
  for: changes
  effect: runs-code
  why: GIT_SEQUENCE_EDITOR names a program
  prefix: GIT_SEQUENCE_EDITOR=./edit
  matches: [rebase -i main]

# Going on after a conflict keeps the message that is there, as does an editor that the caller has switched off.
- commands: [rebase, merge, cherry-pick, revert]
  when: [--continue or --autosquash]
  env: {GIT_EDITOR: "true"}
  matches: [rebase --continue]

- when: ["-c /(?i:core\\.editor)=(?:true|:)/"]
  env: {GIT_EDITOR: "true"}
  matches: [-c core.editor=true commit --amend]

- commands: [commit]
  unless: [--message or --file or --reuse-message or --fixup or --edit=false or --dry-run]
  hint: No editor can open here. Give the message with -m, or keep it with --no-edit.
  matches: [commit, commit --amend]
  misses: [commit -m x, commit --amend --no-edit]
