# The standard input, the variables that a line sets, and its folder. The outcomes are model-labelled.

- name: what reads the input, and what only has a dash
  lines:
    api -X PATCH repos/a/b/issues/1 -F body=@-: confirm changes-remote sends-file fence input
    api -X PATCH repos/a/b/issues/1 -f body=@-: confirm changes-remote fence
    api repos/a/b/issues --input -: confirm changes-remote sends-file fence input
    pr edit 1 --body -: confirm changes-remote fence
    release edit v1 -F -: confirm changes-remote sends-file fence input
    agent-task create -F -: confirm changes-remote sends-file fence input
    secret set KEY: confirm ask changes-remote fence irreversible input
    variable set KEY -b x -b '': confirm changes-remote fence input
    variable set -f -: confirm changes-remote sends-file fence input
    gist create: confirm changes-remote sends-file fence input
    gist edit abc -: confirm changes-remote sends-file fence input
    gpg-key add: confirm changes-remote sends-file fence input
    repo deploy-key add -: confirm changes-remote sends-file fence input
    workflow run ci.yml --json: confirm changes-remote fence input
    workflow run ci.yml -F notes=@-: confirm changes-remote sends-file fence input
    alias import: confirm changes-local input
    alias set bugs -: confirm changes-local input
    auth login --with-token: confirm changes-local input
    release download v1 -p a.txt -O -: read-only

- name: a mutation in the input that deletes
  stdin: '{"query": "mutation {\ndeleteIssue(input: {}) { x } }"}'
  lines:
    api graphql --input -: confirm changes-remote sends-file fence irreversible input

- name: a query in the input that asks for a token
  stdin: "{ node(id: 1) { tempCloneToken } }"
  lines:
    api graphql -F query=@-: never prints-secret changes-remote sends-file input
    api repos/a/b/issues -F body=@-: confirm changes-remote sends-file fence input

- name: a secret as the input
  stdin: "made-up\n"
  facts:
    typed-secrets of secret set KEY: [made-up]
    typed-secrets of variable set KEY: []

- name: a line chooses the repository
  files: &repositories
    .git/HEAD: "ref: refs/heads/main"
    .git/objects/keep: ""
    .git/refs/keep: ""
    .git/config: "[remote \"origin\"]\nurl = https://github.com/acme/app"
    src/a.py: ""
    lib/.git/HEAD: "ref: refs/heads/main"
    lib/.git/objects/keep: ""
    lib/.git/refs/keep: ""
    lib/.git/config: "[remote \"origin\"]\nurl = https://github.com/acme/lib"
  cwd: lib
  prefix: GH_REPO=ann/app
  lines: {pr list: read-only}
  facts: {target of pr close 1: [repo=github.com/ann/app]}

- name: a line's repository is on another server
  prefix: GH_REPO=ghe.example.net/a/b
  lines: {pr list: confirm redirects}

- name: an address may be read in more than one way
  prefix: GH_REPO=https://github.com/a/b
  lines: {pr list: confirm redirects}

- name: another login
  prefix: GH_TOKEN=made-up
  lines: {pr list: confirm redirects}

- name: the pin holds in a subfolder
  files: *repositories
  cwd: src
  facts: {unpinned of pr close 1: [], target of pr close 1: [repo=github.com/acme/app]}

- name: in another repository gh works on that one
  files: *repositories
  cwd: lib
  facts:
    unpinned of pr merge 1: ["true"]
    target of pr merge 1: [repo=github.com/acme/lib]
    repo-option of pr merge 1: [--repo=github.com/acme/lib]

- name: the user's own GH_REPO holds everywhere
  given: {$GH_REPO: [acme/app]}
  files: *repositories
  cwd: lib
  facts: {target of pr close 1: [repo=github.com/acme/app]}
