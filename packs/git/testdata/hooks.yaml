# Which changes would run a hook that the agent could have written. The outcomes are model-labelled.

- name: samples are no hooks
  files: {.git/hooks/pre-commit.sample: "", .git/hooks/folder/a: ""}
  setup: [init]
  facts: {hooks: []}
  lines: {commit -m x: confirm changes-local, push: confirm changes-remote fence}

- name: each hook concerns its own commands
  files: {.git/hooks/pre-push: "", .git/hooks/post-checkout: ""}
  setup: [init]
  lines:
    push: confirm changes-remote runs-code fence
    switch main: confirm changes-local runs-code
    commit -m x: confirm changes-local
    status: read-only

- name: a hook that any change can start
  files: {.git/hooks/post-index-change: ""}
  setup: [init]
  lines: {add a: confirm changes-local runs-code, status: read-only}

- name: the repository's own folder of hooks takes the place of the usual one
  files: {"my [hooks]/pre-commit": "", .git/hooks/pre-push: "", src/a: ""}
  setup: [init, "config core.hooksPath 'my [hooks]'"]
  facts: {hooks: [pre-commit], hooks of -C src commit: [pre-commit]}
  lines: {commit -m x: confirm changes-local runs-code}

- name: the user's own hooks are trusted
  files: {~/hooks/pre-commit: ""}
  setup: [init, config --global core.hooksPath ~/hooks]
  facts: {hooks: []}

- name: unless the repository chooses them
  files: {~/hooks/pre-commit: ""}
  setup: [init, config core.hooksPath ~/hooks]
  facts: {hooks: [pre-commit]}

- name: or the user keeps them in the workspace
  files: {.githooks/pre-commit: ""}
  setup: [init, config --global core.hooksPath .githooks]
  facts: {hooks: [pre-commit]}

- name: a folder of hooks that only git can find
  setup: [init, "config core.hooksPath '%(prefix)/hooks'"]
  facts: {hooks: [(error)]}

- name: a command that waits in a stopped rebase
  files: {.git/rebase-merge/git-rebase-todo: "# exec nothing\npick 1111111 one\n  x make\n"}
  setup: [init]
  facts: {hooks: [exec]}
  lines: {rebase --continue: confirm changes-local runs-code}

- name: a submodule's hooks
  files: {a/.git/hooks/post-checkout: ""}
  setup: [init, init a, "update-index --add --cacheinfo 160000,1111111111111111111111111111111111111111,a", -C a config core.hooksPath h]
  facts: {hooks: [core.hookspath, post-checkout]}
