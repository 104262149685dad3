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
    -C sub blame --contents - a: read-only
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
