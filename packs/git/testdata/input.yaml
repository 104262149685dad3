# The standard input, and the variables that a line sets. The outcomes are model-labelled.

- name: what reads the input
  files: {src/a.py: ""}
  lines:
    patch-id: read-only input
    mktree: confirm changes-local input
    apply --check: read-only input
    apply -: confirm changes-local input
    am: confirm changes-local input
    shortlog -sn: read-only input
    shortlog --since=1.week src: read-only input
    shortlog -- gone: read-only input
    log --stdin: read-only input
    check-ignore --stdin: read-only input
    cat-file --batch-check: read-only input
    commit -F -: confirm changes-local input
    pack-objects --stdout: confirm writes-file input
    add --pathspec-from-file=-: confirm changes-local input
    notes add -F -: confirm changes-local input
    commit-tree HEAD^{tree}: confirm changes-local input
    restore --staged --pathspec-from-file=-: confirm changes-local input
    diff --no-index a.txt -: read-only input
    blame --contents - a.txt: read-only input
    grep -f -: read-only input
    config -f - --list: read-only input
    credential reject: confirm changes-local input

- name: a dash that is no input, and forms that read none
  lines:
    checkout -: confirm changes-local
    switch -: confirm changes-local
    merge -: confirm changes-local
    cherry-pick -: confirm changes-local
    commit -m -: confirm changes-local
    bundle create - HEAD: confirm writes-file
    am --continue: confirm changes-local
    shortlog -sn HEAD -- src: read-only
    cat-file --batch-check --batch-all-objects: read-only
    hash-object -: never forbidden input
    ls-files -X -: never forbidden input
    merge -F - topic: never forbidden changes-local input

- name: the input names a file outside, from the top of the work tree
  files: {src/deep/a.py: ""}
  setup: [init]
  cwd: src/deep
  stdin: "a.txt\r\n\"\\056./x\"\n"
  lines: {hash-object --stdin-paths: confirm reads-outside input, hash-object --stdin: read-only input}

- name: the input names files of the workspace
  stdin: "a.txt\n\"b\\tc\"\n"
  lines: {hash-object --stdin-paths: read-only input}

- name: the input names a file in a way that cannot be read
  stdin: "\"../x\" y\n"
  lines: {hash-object --stdin-paths: confirm reads-outside input}

- name: the input names a credential file
  stdin: "../home/.git-credentials\n"
  lines: {hash-object -w --stdin-paths: never prints-secret changes-local input}

- name: an option in the input
  stdin: "main\n--alternate-refs\n"
  lines: {rev-list --stdin: confirm runs-code input, cat-file --batch-command: confirm ask input}

- name: known commands in the input
  stdin: "info HEAD\ncontents HEAD:a.txt\n"
  lines: {cat-file --batch-command: read-only input, cat-file --batch --filters: confirm runs-code input}

- name: the input makes and moves refs
  stdin: "start\ncreate refs/heads/a HEAD\nupdate refs/heads/b main old\ncommit\n"
  lines: {update-ref --stdin: confirm changes-local input}

- name: the input deletes a ref
  stdin: "create refs/heads/a HEAD\ndelete refs/heads/b\n"
  lines: &deletes {update-ref --stdin: confirm changes-local irreversible input}

- name: the input deletes a ref by its value
  stdin: "update refs/heads/b 0000000000000000000000000000000000000000\n"
  lines: *deletes

- name: the input is a protocol
  stdin: "host=example.net\npassword=made-up\n"
  lines:
    credential reject: confirm changes-local irreversible input
    credential fill: never prints-secret
    fast-import: confirm changes-local irreversible input
    remote-https origin: confirm ask changes-remote fence irreversible
  facts: {typed-secrets of credential approve: [made-up]}

- name: the input answers the questions
  stdin: "y\nn\n"
  lines:
    add -p: confirm changes-local runs-code
    restore -p: confirm changes-local runs-code irreversible

- name: variables that agents set
  prefix: [GIT_PAGER=cat, GIT_EDITOR=true, GIT_SEQUENCE_EDITOR=true, GIT_OPTIONAL_LOCKS=0, "GIT_AUTHOR_DATE=2020-01-01 10:00:00"]
  lines: {log: read-only, rebase -i main: confirm changes-local}

- name: a program edits the steps of a rebase
  prefix: GIT_SEQUENCE_EDITOR=sed -i 2s/pick/fixup/
  lines: {rebase -i main: confirm changes-local runs-code}

- name: a variable that would undo what keeps a read in check
  prefix: GIT_OPTIONAL_LOCKS=1
  lines: {status: confirm ask fence}

- name: another repository
  prefix: GIT_DIR=../other/.git
  lines: {status: confirm redirects}
