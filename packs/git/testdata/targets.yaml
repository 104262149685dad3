# Where a push or a fetch goes. The outcomes are model-labelled; e2e/git_targets_test.go compares others with the real git.

- name: the order of the settings that choose a remote
  files:
    .git/config: |
      [remote "origin"]
      url = https://example.net/app
      [remote "fork"]
      url = https://example.net/fork
      [remote "mirror"]
      url = https://ann:dummy@example.net/mirror
      skipFetchAll
      [remote]
      pushDefault = fork
      [branch "main"]
      remote = mirror
      [remotes]
      both = fork mirror
  setup: [init -b main]
  facts:
    target of push: &fork [branch=main, remote=fork, "pushes-to=https://example.net/fork", &here "repository={root}/workspace"]
    target of push --repo=origin fork: *fork
    target of subtree push -P lib fork main: *fork
    target of push --repo=origin: &origin [branch=main, *here, "origin=https://example.net/app"]
    target of -c Branch.main.pushRemote=origin push: *origin
    target of push git@example.net:app.git: *origin
    target of push bot/x: *origin
    target of commit -c HEAD: *origin
    target of push ann@example.net:app.git: [branch=main, "pushes-to=ann@example.net:app.git", *here]
    target of push ../other: [branch=main, pushes-to=../other, *here]
    target of send-pack origin: [branch=main, pushes-to=origin, *here]
    target of pull: &mirror [branch=main, remote=mirror, "fetches-from=https://example.net/mirror", *here]
    target of ls-remote: *mirror
    target of remote prune mirror: *mirror
    target of fetch --all: &all [branch=main, "remote=fork,origin", "fetches-from=https://example.net/fork,https://example.net/app", *here]
    target of -c fetch.all fetch: *all
    target of remote update: *all
    target of fetch --multiple fork origin: *all
    target of fetch both: [branch=main, "remote=fork,mirror", "fetches-from=https://example.net/fork,https://example.net/mirror", *here]
    target of push both: [branch=main, "remote=fork,mirror", "pushes-to=https://example.net/fork,https://example.net/mirror", *here]
    target of -c remotes.origin=fork push origin: [(error)]
    target of -c remote.origin.pushurl= push origin: [(error)]
    target of -c include.path=/x push: [(error)]
    target of --config-env=remote.origin.url=HOME push: [(error)]

- name: another protocol is no other place
  files:
    ~/.gitconfig: "[url \"git@example.net:\"]\ninsteadOf = https://example.net/"
  setup: [init -b main, "remote add origin https://example.net/app", "config remote.origin.pushurl ssh://git@example.net/app.git"]
  facts: {target of push: [branch=main, "pushes-to=ssh://example.net/app.git", *here, "origin=https://example.net/app"]}
  lines: {push origin main: confirm changes-remote fence}

- name: the repository's own pushurl
  setup: [init -b main, "remote add origin https://example.net/app", "config remote.origin.pushurl https://example.net:8443/app", remote add fork ../fork]
  facts:
    target of push: [branch=main, "pushes-to=https://example.net:8443/app", *here]
    target of push https://example.net/app: [branch=main, "pushes-to=https://example.net/app", *here, "origin=https://example.net/app"]
  lines: {push origin main: confirm changes-remote redirects fence, push fork main: confirm changes-remote fence}

- name: the longest rewrite wins, and one for pushes wins there
  files:
    ~/.gitconfig: |
      [url "https://short.example.net/"]
      insteadOf = ex:
      [url "https://long.example.net/"]
      insteadOf = ex:acme/
      [url "https://push.example.net/"]
      pushInsteadOf = ex:
  setup: [init -b main, "remote add origin ex:acme/app"]
  facts:
    target of fetch: [branch=main, *here, "origin=https://long.example.net/app"]
    target of push: [branch=main, "pushes-to=https://push.example.net/acme/app", *here]

- name: the only remote, a repository on disk, and a remote in the old folder
  files: {.git/remotes/old: "URL: https://example.net/old"}
  setup: [init -b main, remote add fork ../fork, init --bare -b trunk near.git]
  facts:
    target of push: [branch=main, remote=fork, pushes-to=../fork, *here]
    target of push near: [branch=main, pushes-to=near, *here]
    target of push old: [(error)]
    target of --git-dir=near.git gc: &near [branch=trunk, "repository={root}/workspace/near.git"]
    target of -C near.git --bare gc: *near

- name: a branch that is a link to another
  setup: [init -b link, symbolic-ref refs/heads/link refs/heads/main, config branch.main.pushRemote ../other]
  facts: {target of push: [branch=main, pushes-to=../other, *here]}
