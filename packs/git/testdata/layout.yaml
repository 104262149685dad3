# Where a repository's files are, and which of them lie outside the workspace. The outcomes are model-labelled.

- name: no repository
  setup: [version]
  facts: {top: [], git-folder: [], object-folder: [], layout: [], hooks: [], target: []}

- name: git opens some files from the top of the work tree
  files: {sub/a: ""}
  setup: [init]
  facts:
    top of -C sub status: ["{root}/workspace"]
    git-folder of -C sub status: ["{root}/workspace/.git"]
    object-folder of -C sub status: ["{root}/workspace/.git/objects"]
  lines:
    -C sub blame --contents ../x a: confirm reads-outside
    -C sub blame --contents - a: read-only input
    -C sub blame --contents x a: read-only
    -C sub grep -f ../x: confirm reads-outside
    -C sub interpret-trailers ../x: confirm reads-outside
    grep --untracked word :/: read-only

- name: the workspace is a part of the work tree
  setup: [init ..]
  lines: {"grep --untracked word :/": confirm reads-outside, grep --untracked word: read-only, status: read-only}

- name: a bare repository
  setup: [init --bare -b main b]
  facts: {layout of -C b log: [bare], layout of -C b/refs log: [], target of -C b gc: [branch=main, "repository={root}/workspace/b"]}

- name: a work tree that the config moves
  setup: [init, "config core.worktree {root}"]
  lines: {status: confirm reads-outside, log: read-only, switch main: confirm changes-local redirects}

- name: a work tree that the config only repeats
  setup: [init, "config core.worktree {root}/workspace"]
  lines: {status: read-only}

- name: files that the config names inside the workspace
  setup: [init, config blame.ignoreRevsFile .git-blame-ignore-revs, config --global format.signatureFile ~/signature]
  lines: {blame a: read-only, format-patch --stdout -1: read-only}

- name: files that the config names outside it
  setup: [init, "config blame.ignoreRevsFile ':(optional)../revs'", config format.signatureFile ~/notes]
  lines: {blame a: confirm reads-outside, format-patch --stdout -1: confirm reads-outside}

- name: a file that only git can find
  setup: [init, config blame.ignoreRevsFile ~other/revs]
  lines: {blame a: confirm reads-outside}

- name: a .git file that names a repository outside
  files: {.git: "gitdir: ../other/.git"}
  setup: [-C .. init other]
  lines: {log: confirm reads-outside, config -l: confirm reads-outside, switch main: confirm changes-local reads-outside, version: read-only}

- name: and one that names a bare repository
  files: {.git: "gitdir: ../other"}
  setup: [-C .. init --bare other]
  lines: {log: confirm reads-outside}

- name: a link in place of .git
  files: {.git: "-> ../other/.git"}
  setup: [-C .. init other]
  lines: {log: confirm reads-outside}

- name: a .git file that names a folder inside
  setup: [init --separate-git-dir store]
  lines: {log: read-only}

- name: the user's own choice of a git folder
  given: {$GIT_DIR: ["{root}/other"]}
  setup: [init --bare]
  lines: {log: read-only}

- name: a .git file that claims another's linked work tree
  files: {.git: "gitdir: {root}/main/.git/worktrees/second"}
  setup:
    - -C .. init main
    - -C ../main -c user.name=Ann -c user.email=ann@example.net commit --allow-empty -m one
    - -C ../main worktree add ../second
  lines: {log: confirm reads-outside}

- name: the workspace is a linked work tree
  setup:
    - -C .. init main
    - -C ../main -c user.name=Ann -c user.email=ann@example.net commit --allow-empty -m one
    - -C ../main worktree add ../workspace
  facts: {borrowed: []}
  lines: {log: read-only, status: read-only}

- name: the workspace is a submodule
  setup: [init --separate-git-dir ../module, config core.worktree ../workspace]
  lines: {log: read-only, status: read-only}

- name: a commondir file that names a repository outside
  files: {.git/HEAD: "ref: refs/heads/main", .git/commondir: ../../other/.git}
  setup: [-C .. init other]
  lines: {log: confirm reads-outside}

- name: alternates inside the workspace, and through them outside
  files:
    .git/objects/info/alternates: "# ../../../no\n../../a/objects\n"
    b/.git/objects/info/alternates: "../../../c/objects\n"
    c/objects/info/alternates: '"\056\056/../../other/objects"'
  setup: [init, init --bare a, init b]
  lines: {log: read-only, -C b log: confirm reads-outside}

- name: alternates that lead back to themselves
  files: {.git/objects/info/alternates: "."}
  setup: [init]
  facts: {borrowed: [(error)]}

- name: a link in place of the objects
  files: {.git/objects: "-> ../../other/objects"}
  setup: [init --bare ../other, init]
  lines: {log: confirm reads-outside}

- name: a submodule's .git file that names a repository outside
  files: {sub/.git: "gitdir: ../../other/.git"}
  setup: [-C .. init other, init, "update-index --add --cacheinfo 160000,1111111111111111111111111111111111111111,sub"]
  facts: {submodules: ["{root}/workspace/sub"]}
  lines:
    diff: confirm reads-outside
    grep --recurse-submodules word: confirm reads-outside
    grep word: read-only
    log -p --submodule: confirm reads-outside
    log -p: read-only

- name: and a user whose settings enter submodules
  files: {sub/.git: "gitdir: ../../other/.git", ~/.gitconfig: "[submodule]\nrecurse = true\n[diff]\nsubmodule = log"}
  setup: [-C .. init other, init, "update-index --add --cacheinfo 160000,1111111111111111111111111111111111111111,sub"]
  lines: {grep word: confirm reads-outside, show: confirm reads-outside}

- name: settings under which a dry run saves the index
  files:
    ~/.gitconfig: "[feature]\nmanyFiles = true\n[index]\nsparse = false"
    .git/config: "[core]\nsplitIndex = false\nuntrackedCache = keep"
  setup: [init]
  facts: {index-formats: [feature.manyfiles, core.splitindex]}
  lines: {add -n .: confirm writes-file, mv -n a b: confirm writes-file, rm -n a: read-only, add .: confirm changes-local}
