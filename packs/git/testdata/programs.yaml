# Which reads and changes would start a program that the repository names. The outcomes are model-labelled.

- name: every kind of program
  files:
    .git/config: |
      [filter "x"]
      smudge = ./x
      [diff "x"]
      command = ./x
      [merge "x"]
      driver = ./x
      [gpg "ssh"]
      program = ./x
      [hook "x"]
      command = ./x
      event = post-index-change
      [man "x"]
      cmd = ./x
      [credential "https://example.net"]
      helper = !./x
      [remote "origin"]
      proxy = proxy.example.net
      receivePack = ./x
      [trailer "x"]
      cmd = ./x
      [pretty]
      mine = %h %G?
      [diff]
      submodule = diff
  setup: [init]
  facts:
    programs: [external, filter, gpg, helper, hook, index-hook, merge, other, remote, route, shows-signatures, shows-submodule-diffs, textconv, viewer]

- name: well-known programs, empty values and what the user has chosen too
  files:
    ~/.gitconfig: |
      [diff "pdf"]
      textconv = pdftotext
      [merge "mine"]
      driver = mine
    .git/config: |
      [filter "lfs"]
      clean = git-lfs clean -- %f
      process = git-lfs filter-process
      [diff "git-crypt"]
      textconv = \"git-crypt\" diff
      [diff "pdf"]
      textconv = pdftotext
      [credential]
      helper =
      helper = cache --timeout=60
      helper = !/usr/bin/gh auth git-credential
      [core]
      sshCommand = ssh -i ~/.ssh/work -o IdentitiesOnly=yes
      fsmonitor = true
      [gpg]
      program = gpg2
      [http]
      sslVerify
      [log]
      showSignature = off
  setup: [init]
  facts: {programs: []}
  lines: {status: read-only, diff: read-only, ls-remote origin: read-only, commit -m x: confirm changes-local}

- name: a look-alike of a well-known program
  setup: [init, config filter.lfs.clean 'git-lfs clean -- %f; ./x']
  facts: {programs: [filter]}
  lines:
    status: confirm runs-code
    ls-files --modified: confirm runs-code
    log -p: read-only
    show --remerge-diff: confirm runs-code
    commit -m x: confirm changes-local runs-code

- name: an empty value turns the check of certificates off
  setup: [init, config http.sslVerify '']
  lines: {ls-remote origin: confirm redirects, push: confirm changes-remote redirects fence}

- name: a file of the workspace that the user's config includes
  files: {~/.gitconfig: "[include]\npath = ../workspace/shared.ini", shared.ini: "[diff]\nexternal = ./x"}
  setup: [init]
  lines: {diff: confirm runs-code, diff --no-ext-diff: read-only}

- name: a file beside the workspace that the user's config includes
  files: {~/.gitconfig: "[include]\npath = {root}/workspace/../home/shared.ini", ~/shared.ini: "[diff]\nexternal = ./x"}
  setup: [init]
  lines: {diff: read-only}

- name: a text converter
  setup: [init, config diff.x.textconv ./x]
  lines:
    show: confirm runs-code
    show --no-textconv: read-only
    blame a: confirm runs-code
    log -p: confirm runs-code
    log --oneline: read-only
    status -v: confirm runs-code
    status: read-only

- name: a merge driver
  setup: [init, config merge.x.driver ./x]
  lines: {merge-tree base a b: confirm runs-code, show: read-only}

- name: a signature program
  setup: [init, config gpg.program ./x]
  lines:
    verify-commit HEAD: confirm runs-code
    tag -v v1: confirm runs-code
    log --show-signature: confirm runs-code
    archive HEAD: confirm runs-code
    log: read-only

- name: a signature program, for a user who always sees signatures
  setup: [init, config gpg.program ./x, config --global log.showSignature true]
  lines: {log: confirm runs-code, status: read-only}

- name: a way to the remote, and a viewer
  setup: [init, config core.sshCommand ./x, config man.x.cmd ./x]
  lines: {ls-remote origin: confirm runs-code, remote show -n origin: read-only, log --help: confirm runs-code, log -h: read-only}

- name: a submodule of a submodule, beside one that is not checked out
  setup:
    - init
    - init a
    - init a/b
    - update-index --add --cacheinfo 160000,1111111111111111111111111111111111111111,a --cacheinfo 160000,1111111111111111111111111111111111111111,absent
    - -C a update-index --add --cacheinfo 160000,1111111111111111111111111111111111111111,b
    - -C a/b config filter.x.clean ./x
  facts: {submodule-programs: [filter], programs: []}
  lines: {status: confirm runs-code, describe --dirty: confirm runs-code, log -p: read-only, add a: confirm changes-local runs-code}

- name: a submodule's diff and signature programs
  setup:
    - init
    - init a
    - &link update-index --add --cacheinfo 160000,1111111111111111111111111111111111111111,a
    - -C a config diff.external ./x
    - -C a config gpg.program ./x
  lines: {diff: read-only, diff --submodule=diff: confirm runs-code, submodule summary: confirm runs-code}

- name: a submodule whose work tree is elsewhere cannot be checked
  setup: [init, init a, *link, "-C a config core.worktree {root}/home"]
  facts: {submodule-programs: [(error)]}

- name: the user's settings lead into the workspace through a link
  files:
    ~/project: -> ../workspace
    ~/.gitconfig: "[include]\npath = ~/project/shared\n[core]\nhooksPath = ~/project/hooks"
    shared: "[diff]\nexternal = ./tool"
    hooks/pre-commit: ""
  setup: [init]
  lines:
    diff: confirm runs-code
    commit -m a: confirm changes-local runs-code
