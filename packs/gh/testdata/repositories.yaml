# Which repository and host a call goes to. The outcomes are model-labelled. The remotes are read by the real git.

- name: one remote is pinned
  files:
    <<: &repository {.git/HEAD: "ref: refs/heads/main", .git/objects/keep: "", .git/refs/keep: ""}
    .git/config: "[remote \"origin\"]\nurl = git@GitHub.com:acme/app.git"
  facts:
    remotes: [github.com/acme/app]
    pins: [GH_REPO=github.com/acme/app]
    moved: []
    odd-names: []
    target: [repo=github.com/acme/app]
    target of pr close 1 -R a/b: [repo=github.com/a/b]
    target of pr close 1 -R git@example.net:a/b.git: [repo=example.net/a/b]
    target of pr close https://example.net/a/b/pull/1 -R c/d: [repo=example.net/a/b]
    target of repo delete example.net/a/b: [repo=example.net/a/b]
    target of repo create new: [repo=github.com/new]
    target of secret delete A --org acme: [host=github.com]
    target of api repos/{owner}/{repo}: [repo=github.com/acme/app]
    target of api user --hostname example.net: [host=example.net]
    target of api https://example.net/user: [host=example.net]

- name: of several remotes gh takes the first
  files:
    <<: *repository
    .git/config: |
      [remote "origin"]
      url = https://github.com/ann/app
      [remote "local"]
      url = ../app
      [remote "Upstream"]
      url = hub:acme/app
      [url "https://github.com/"]
      insteadOf = hub:
  facts:
    remotes: [github.com/acme/app, github.com/ann/app]
    pins: []
    target of issue close 1: [repo=github.com/acme/app]

- name: the default that was set, and another repository in GH_REPO
  files:
    <<: *repository
    .git/config: |
      [remote "upstream"]
      url = https://github.com/acme/app
      [remote "origin"]
      url = https://github.com/ann/app
      gh-resolved = base
  given: {$GH_REPO: [nn/app]}
  facts:
    pins: [GH_REPO=nn/app]
    moved: [github.com/ann/app]
    target of issue close 1: [repo=github.com/nn/app]
    target of repo edit: [repo=github.com/ann/app]
    target of repo set-default upstream: [repo=github.com/acme/app]

- name: a default that is no remote, and whose name would change a request
  files:
    <<: *repository
    .git/config: "[remote \"origin\"]\nurl = https://github.com/ann/app\ngh-resolved = acme/app?x"
  facts: {remotes: ["github.com/acme/app?x"], odd-names: ["acme/app?x"]}
  lines: {"api repos/{owner}/{repo}": confirm ask fence, api repos/acme/app: read-only}

- name: a host with no login is not pinned
  files:
    <<: *repository
    .git/config: "[remote \"origin\"]\nurl = https://example.net/acme/app"
  facts: {target of gist delete 1: [host=github.com], target of pr close 1: [], pins: []}

- name: remotes on unknown hosts are passed over, and a nickname of ssh is looked up
  files:
    <<: *repository
    .git/config: |
      [remote "upstream"]
      url = https://example.net/acme/app
      [remote "origin"]
      url = work:ann/app.git
      [remote "pushed"]
      url = ../app
      pushurl = https://github.com/bob/app
  replies: {-G -- work: "user git\nhostname ssh.github.com\n"}
  facts: {remotes: [github.com/ann/app, github.com/bob/app]}

- name: two logins, and a remote on the second
  files:
    <<: *repository
    .git/config: "[remote \"origin\"]\nurl = https://ghe.example.net/acme/app"
    ~/.config/gh/hosts.yml: "{github.com: {user: ann}, ghe.example.net: {user: ann, api_host: gateway.example.net}}"
  facts:
    target of pr close 1: [repo=ghe.example.net/acme/app, api-host=gateway.example.net]
    target of api repos/{owner}/{repo}: [repo=github.com/acme/app]
    target of api https://api.github.com/repos/{owner}/{repo}: [repo=github.com/acme/app]
    target of api https://ghe.example.net/api/v3/user: [host=ghe.example.net]
    target of issue edit 1 https://github.com/a/b/issues/2: [repo=github.com/a/b]
    target of repo create --source .: [host=github.com]
    target of repo list: [host=github.com]

- name: GH_HOST leaves only its own remotes
  files:
    <<: *repository
    .git/config: "[remote \"origin\"]\nurl = https://github.com/acme/app"
  given: {$GH_HOST: [ghe.example.net]}
  facts: {remotes: [], pins: []}

- name: the only login is the default host
  files: {~/.config/gh/hosts.yml: "ghe.example.net: {oauth_token: dummy}"}
  facts: {target of pr close 1 -R a/b: [repo=ghe.example.net/a/b], target of pr close 1: []}
  lines: {pr list -R ghe.example.net/a/b: read-only, pr list -R example.net/a/b: confirm redirects}
