# A read asks if it would start a program that the repository's own config names (the facts are in repository.yaml).
# Blanking the program instead would change the read's answer. The user's global and system config are trusted.

- commands:
    - "{status,diff,diff-files,diff-index,blame,annotate,hash-object,archive,add,rm,mv,apply}"
    - submodule
    - submodule {status,summary}
    - sparse-checkout clean
  when: ["@programs /filter|index-hook/"]
  for: reads
  effect: runs-code
  why: runs a filter or hook that this repository's config names
  setup: [init, config filter.x.clean ./x]
  matches: [status, diff HEAD, blame a.txt, add -n .]
  misses: [log, branch, commit -m x]

- commands: [describe, ls-files]
  when: ["--dirty or --broken or --modified or --deleted or --eol", "@programs /filter|index-hook/ or @submodule-programs /filter|hook/"]
  for: reads
  effect: runs-code
  why: runs a filter or hook that this repository's config names
  setup: [init, config filter.x.clean ./x]
  matches: [describe --dirty, ls-files -m]
  misses: [describe --tags, ls-files]

- commands: ["{status,diff,diff-files,diff-index,add,rm,mv,submodule}", "submodule {status,summary}"]
  when: ["@submodule-programs /filter|hook/"]
  for: reads
  effect: runs-code
  why: runs a filter or hook that a submodule's config names
  setup: [init, init sub, &link "update-index --add --cacheinfo 160000,1111111111111111111111111111111111111111,sub", -C sub config filter.x.clean ./x]
  matches: [status, diff]

- commands: [diff]
  when: ["@programs /external/"]
  unless: [--no-ext-diff]
  for: reads
  effect: runs-code
  why: runs the diff program that this repository's config names, which --no-ext-diff avoids
  setup: [init, config diff.external ./x]
  matches: [diff]
  misses: [diff --no-ext-diff, log -p]

- commands: [diff, show]
  when: ["@programs /textconv/"]
  unless: [--no-textconv]
  for: reads
  effect: runs-code
  why: &converts runs a text converter that this repository's config names
  setup: [init, config diff.x.textconv ./x]
  matches: [diff, show HEAD]
  misses: [show --no-textconv HEAD]

- commands: ["{blame,annotate,range-diff,format-patch,am,rebase}", stash show]
  when: ["@programs /textconv/"]
  for: reads
  effect: runs-code
  why: *converts
  setup: [init, config diff.x.textconv ./x]
  matches: [blame a.txt]

# These convert only when they look into files. The options listed do not; any other may.
- commands: ["{log,whatchanged,reflog,diff-tree,diff-index,diff-files}", reflog show, stash list]
  when:
    - >-
      args /-.+/ !/--|-\d+|-n\d*|-[CPgirz]|--no-(?:pager|merges|color|decorate|patch|walk|commit-id)/
      !/--(?:oneline|graph|all|reverse|merges|first-parent|abbrev-commit|name-only|name-status|stat|numstat|shortstat|left-right)/
      !/--(?:format|pretty|decorate|date|max-count|skip|since|after|until|before|author|committer|grep|branches|tags|remotes)(?:=.*)?/
    - "@programs /textconv/"
  unless: [--no-textconv]
  for: reads
  effect: runs-code
  why: *converts
  setup: [init, config diff.x.textconv ./x]
  matches: [log -p, log -Sword, "log -L1,2:a.txt"]
  misses: [log --oneline -5, log --stat]

- commands: [status]
  when: [--verbose, "@programs /textconv/"]
  for: reads
  effect: runs-code
  why: *converts
  setup: [init, config diff.x.textconv ./x]
  matches: [status -vv]
  misses: [status]

# A submodule's patch is made by a git that runs inside it.
- commands: [diff, diff-files]
  when: ["--submodule /diff/ or @programs /shows-submodule-diffs/", "@submodule-programs /external|textconv|filter/"]
  for: reads
  effect: runs-code
  why: runs a diff program that a submodule's config names
  setup: [init, init sub, *link, -C sub config diff.external ./x]
  matches: [diff --submodule=diff]
  misses: [diff --submodule=log]

# A commit can name any repository in the work tree, and only today's submodules have been looked at.
# So whatever shows a commit's patch goes without diff.submodule=diff. The option --submodule=diff asks.
- commands: ["{show,log,whatchanged,status,format-patch,range-diff,reflog,am,rebase}", reflog show, "stash {list,show}"]
  when: ["@programs /shows-submodule-diffs/"]
  for: reads
  env: &short-submodules {GIT_CONFIG_PARAMETERS: "${GIT_CONFIG_PARAMETERS}${GIT_CONFIG_PARAMETERS:+ }'diff.submodule=short'"}
  setup: [init, config diff.submodule diff]
  matches: [log -p, status -v]

- commands: [diff]
  when: [$1 or --cached, "@programs /shows-submodule-diffs/"]
  for: reads
  env: *short-submodules
  setup: [init, config diff.submodule diff]
  matches: [diff HEAD~1, diff --staged]
  misses: [diff]

- commands: [diff, show, log]
  when: ["$1 or --cached or --patch", "@programs /shows-submodule-diffs/", "@submodules"]
  unless: [--submodule]
  for: reads
  hint: A submodule's change shows as its two commits. For its patch add --submodule=diff, which asks.
  setup: [init, init sub, *link, config diff.submodule diff]
  matches: [log -p, show HEAD]
  misses: [log --oneline]

- commands: [submodule summary]
  when: ["@submodule-programs /gpg/"]
  for: reads
  effect: runs-code
  why: may run the signature program that a submodule's config names
  setup: [init, init sub, *link, -C sub config gpg.program ./x]
  matches: [submodule summary]

- commands: ["{log,show,whatchanged,reflog,diff,diff-tree,range-diff,format-patch}", reflog show, "stash {list,show}"]
  when: ["--remerge-diff or --diff-merges or -m", "@programs /merge|filter/"]
  for: reads
  effect: runs-code
  why: may run a merge driver that this repository's config names
  setup: [init, config merge.x.driver ./x]
  matches: [show --remerge-diff]
  misses: [show]

- commands: [merge-tree, merge-file, rerere remaining, rerere diff]
  when: ["@programs /merge/"]
  for: reads
  effect: runs-code
  why: may run a merge driver that this repository's config names
  setup: [init, config merge.x.driver ./x]
  matches: [merge-tree base a b]

- commands: [verify-commit, verify-tag]
  when: ["@programs /gpg/"]
  for: reads
  effect: runs-code
  why: &verifies runs the signature program that this repository's config names
  setup: [init, config gpg.program ./x]
  matches: [verify-commit HEAD]

- commands: [tag]
  when: [--verify, "@programs /gpg/"]
  for: reads
  effect: runs-code
  why: *verifies
  setup: [init, config gpg.program ./x]
  matches: [tag -v v1]

- commands:
    - "{log,show,whatchanged,reflog,shortlog,rev-list,diff-tree,format-patch,format-rev,range-diff,archive,am,rebase}"
    - "{branch,tag,for-each-ref}"
    - "{reflog show,refs list,stash list,stash show}"
  when: ["@programs /gpg/", "args /.*(?:%[-+ ]?G|signature).*/ or @programs /shows-signatures/"]
  for: reads
  effect: runs-code
  why: *verifies
  setup: [init, config gpg.program ./x]
  matches: [log --show-signature, "log --format=%G?", "for-each-ref --format=%(signature)"]
  misses: [log --oneline]

# An archive can expand %G? in a file, and git-lfs may fetch for it.
- commands: [archive, interpret-trailers, prune]
  when: ["@programs /other|gpg|remote/"]
  for: reads
  effect: runs-code
  why: may run a program that this repository's config names
  setup: [init, config tar.zst.command ./x]
  matches: [archive --format=zst HEAD]

- commands: &calls-remote [ls-remote, remote show, remote prune]
  when: ["@programs /remote/", "not -n or --dry-run"]
  unless: [--get-url]
  for: reads
  effect: runs-code
  why: reaches the remote through a program that this repository's config names
  setup: [init, config core.sshCommand ./x]
  matches: [ls-remote origin, remote show origin, remote prune -n origin]
  misses: [ls-remote --get-url origin, remote show -n origin]

- commands: *calls-remote
  when: ["@programs /route/"]
  for: reads
  effect: redirects
  why: reaches the remote with a proxy or TLS setting from this repository's config
  setup: [init, config http.proxy proxy.example.net]
  matches: [ls-remote origin]

- when: ["args /--help|help/", "@programs /viewer/"]
  except: ["."]
  effect: runs-code
  why: may open the manual in a viewer that this repository's config names
  setup: [init, config man.x.cmd ./x]
  matches: [log --help, help log]
  misses: [log -h]

- commands: [blame, annotate]
  when: ['@named-files /blame[^=]*=(.*)/ outside']
  effect: reads-outside
  why: this repository's config names a file outside the workspace
  setup: [init, config blame.ignoreRevsFile ../revs]
  matches: [blame a.txt]

- commands: [format-patch]
  when: ['@named-files /format[^=]*=(.*)/ outside']
  effect: reads-outside
  why: this repository's config names a file outside the workspace
  setup: [init, config format.signatureFile ~/notes]
  matches: [format-patch --stdout -1]

- commands: ["{status,diff,diff-files,diff-index,grep,ls-files,blame,annotate,hash-object,clean,add,apply}"]
  when: ["@layout /work-tree-elsewhere/"]
  effect: reads-outside
  why: this repository's config puts its work tree in another folder
  setup: [init, "config core.worktree {root}"]
  matches: [grep --untracked word]

# A linked work tree and a submodule are no such case: their git folders point back.
- commands: ["**"]
  except: [".", "{help,version,init,clone,check-ref-format,stripspace,column,url-parse}", "credential* **"]
  when: ["@borrowed outside"]
  effect: reads-outside
  why: reads a repository outside the workspace, which a .git file, a link or objects/info/alternates names
  files: {.git: "gitdir: ../other/.git"}
  setup: [-C .. init other]
  matches: [log, checkout main]
  misses: [version]

- commands: ["{status,diff,diff-files,diff-index,submodule}", "submodule {status,summary}"]
  when: ["@submodules-borrow outside"]
  effect: reads-outside
  why: &borrows a submodule reads a repository outside the workspace
  files: {sub/.git: "gitdir: ../../other/.git"}
  setup: [-C .. init other, init, *link]
  matches: [status]
  misses: [log]

- commands: [grep, ls-files]
  when: ["--recurse-submodules or @programs /shows-submodule-files/", "@submodules-borrow outside"]
  effect: reads-outside
  why: *borrows
  files: {sub/.git: "gitdir: ../../other/.git"}
  setup: [-C .. init other, init, *link]
  matches: [grep --recurse-submodules --cached word]
  misses: [grep word]

- commands: ["{show,log,whatchanged,diff-tree,range-diff,reflog}", reflog show, "stash {list,show}"]
  when: ["--submodule or @programs /shows-submodule-logs/", "@submodules-borrow outside"]
  effect: reads-outside
  why: *borrows
  files: {sub/.git: "gitdir: ../../other/.git"}
  setup: [-C .. init other, init, *link]
  matches: [log -p --submodule=log]
  misses: [log -p]

- commands: [add, mv]
  when: ["@index-formats"]
  for: reads
  effect: writes-file
  why: even a dry run may rewrite the index, in the format that a setting asks for
  setup: [init, config core.splitIndex true]
  matches: [add -n ., mv -n a b]
  misses: [rm -n a]

# A read enters a bare repository only by name. The rules above have looked at this one's config.
- commands: ["**"]
  when: ["@layout /bare/"]
  for: reads
  env: {GIT_DIR: .}
  setup: [init --bare]
  matches: [log]

# ---- Changes ask anyway. These tell the human what else will run, and keep a role or a grant from covering it unawares.

- commands: &runs-hooks
    - "{add,am,branch,checkout,cherry-pick,commit,fetch,merge,mv,pull,push,rebase,reset,restore,revert,rm,switch,tag}"
    - "{stash,submodule,worktree,notes,remote} **"
  when: ["@programs !/viewer|route|shows-.*/ or @submodule-programs !/viewer|route/"]
  for: changes
  effect: runs-code
  why: may run a program that this repository's config names
  setup: [init, config filter.x.clean ./x]
  matches: [add a.txt, commit -m x]

- commands: *runs-hooks
  when: ["@hooks /post-index-change|reference-transaction|core.hookspath/"]
  for: changes
  effect: runs-code
  why: &hooks runs this repository's hooks
  files: {.git/hooks/post-index-change: ""}
  setup: [init]
  matches: [add a.txt]

- commands: ["{am,cherry-pick,commit,fetch,merge,pull,rebase,revert}"]
  when: ["@hooks !/pre-push|post-checkout/"]
  for: changes
  effect: runs-code
  why: *hooks
  files: {.git/hooks/pre-commit: ""}
  setup: [init]
  matches: [commit -m x, commit --no-verify -m x]

- commands: ["{checkout,pull,rebase,restore,switch}", stash branch, submodule update, worktree add]
  when: ["@hooks /post-checkout/"]
  for: changes
  effect: runs-code
  why: *hooks
  files: {.git/hooks/post-checkout: ""}
  setup: [init]
  matches: [switch main]

- commands: [push]
  when: ["@hooks /pre-push/"]
  for: changes
  effect: runs-code
  why: *hooks
  files: {.git/hooks/pre-push: ""}
  setup: [init]
  matches: [push]

- commands: *runs-hooks
  when: ["@layout /work-tree-elsewhere/"]
  for: changes
  effect: redirects
  why: this repository's config puts its work tree in another folder
  setup: [init, "config core.worktree {root}"]
  matches: [switch main]

- commands: [push]
  when: ["@push-detours or @diverted or @programs /route/"]
  for: changes
  effect: redirects
  why: a setting may send it elsewhere, or send more, than its words say
  setup: [init, "config remote.origin.push refs/heads/topic:refs/heads/main"]
  matches: [push origin topic]
