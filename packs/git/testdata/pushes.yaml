# What a prompt and a grant learn of a push. The outcomes are model-labelled.

- name: the target, and what a grant may match
  setup: [init -b main, "remote add origin https://ann:dummy@example.net/app", remote add fork ../fork]
  facts:
    target: [branch=main, "repository={root}/workspace", "origin=https://example.net/app"]
    spellings of push origin main: ['["origin","main"]', '["main"]']
    spellings of push origin HEAD:refs/heads/main bot/x:bot/x: ['["origin","main","bot/x"]', '["main","bot/x"]']
    spellings of push fork refs/heads/main: ['["fork","main"]']
    spellings of push origin fork: ['["origin","fork"]']
    spellings of push origin HEAD: []
    spellings of push origin HEAD:other: []
    spellings of push origin main +other: []
    spellings of push origin tags/v1: []
    spellings of push origin tag v1: []
    spellings of push origin: []
    spellings of fetch origin main: []
    open-terms of push origin main: [branch]
    open-terms of fetch: [branch]
    open-terms of push origin: []
    open-terms of push origin HEAD: []
    open-terms of push ../other: []
    open-terms of commit: []
  lines: {ls-remote ../fork: confirm redirects, ls-remote fork: read-only}

- name: the address of a remote is no other server
  setup: [init, "remote add origin https://example.net/app"]
  lines: {"ls-remote https://example.net/app": read-only, "ls-remote https://example.net/other": confirm redirects}

- name: settings that send a push elsewhere or widen it
  files:
    ~/.gitconfig: |
      [push]
      default = upstream
      followTags = true
      [url "git@example.net:"]
      insteadOf = https://example.net/
    .git/config: |
      [remote "origin"]
      mirror = true
      [url "../other"]
      pushInsteadOf = https://example.net/app
      [push]
      recurseSubmodules = on-demand
      [branch "main"]
      merge = refs/heads/main
      [branch "v1.x"]
      merge = refs/heads/main
  setup: [init]
  facts: {push-detours: [remote.origin.mirror, url.../other.pushinsteadof, push.recursesubmodules, branch.v1.x.merge]}
  lines: {push origin main: confirm changes-remote redirects fence}

- name: the commits of a push
  files: {~/.gitconfig: "[user]\nname = Ann\nemail = ann@example.net"}
  given: {$GIT_AUTHOR_DATE: ["1700000000 +0000"], $GIT_COMMITTER_DATE: ["1700000000 +0000"]}
  setup:
    - init -b main --object-format=sha1
    - remote add origin ../origin
    - commit --allow-empty -m one
    - update-ref refs/remotes/origin/main HEAD
    - branch --set-upstream-to origin/main
    - commit --allow-empty -m two
    - update-ref refs/remotes/origin/ahead HEAD
  facts:
    to-be-pushed of push: ["As last fetched, origin/main gets 1 commit (33ab8cb two)"]
    to-be-pushed of push origin HEAD main:new: ["As last fetched, origin/main gets 1 commit (33ab8cb two), origin/new gets 0 commits"]
    to-be-pushed of push origin +main~:ahead: ["As last fetched, origin/ahead gets 0 commits and has 1 commit that this lacks"]
    pushed-tips of push: [33ab8cbe94cae0c7a0e9f52c2663fd0dd66e635f]
    pushed-tips of push --tags: [33ab8cbe94cae0c7a0e9f52c2663fd0dd66e635f HEAD, 33ab8cbe94cae0c7a0e9f52c2663fd0dd66e635f refs/heads/main]
    to-be-pushed of push orig: []
    to-be-pushed of push origin +--output: []
    to-be-pushed of push origin main missing: [(error)]

- name: the files of a clean
  files: {a: "", b: "", c: "", d: "", e: "", f: "", folder/g: ""}
  setup: [init]
  facts:
    to-be-cleaned of clean -fd: [Would remove a; Would remove b; Would remove c; Would remove d; Would remove e; and 2 more]
    to-be-cleaned of clean -f -e b a b: [Would remove a]
    to-be-cleaned of clean -fX: []
