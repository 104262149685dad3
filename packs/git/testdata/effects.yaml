# The effects of lines that would ask anyway. Roles and grants go by them. The outcomes are model-labelled.

- name: reads that go further
  lines:
    config get --regexp token: never prints-secret
    help git/../../notes: confirm reads-outside
    log -p --submodule=diff: confirm runs-code
    diff --submodule=diff HEAD~1: confirm runs-code
    log --grep -q --grep --output=x: confirm ask
    bundle verify ../x.bundle: confirm reads-outside
    config -f x --includes -l: confirm reads-outside

- name: changes
  lines:
    credential approve: confirm changes-local input
    "remote set-url origin 'https://ann:<redacted>@example.net/new'": never changes-local forbidden
    fetch: confirm changes-local
    format-patch -1: confirm writes-file
    bundle create x.bundle main: confirm writes-file
    commit -F ../message: confirm changes-local reads-outside
    branch -D old: confirm changes-local irreversible
    filter-repo --path a: confirm ask fence irreversible
    send-email x.patch: confirm changes-remote sends-file fence

- name: other programs
  lines:
    bisect run make: confirm runs-code
    -C ../other pack-redundant: confirm ask reads-outside
    rebase -x make main: confirm changes-local runs-code
    rebase -x 'git push' main: confirm changes-local changes-remote runs-code fence
    merge -s mine topic: confirm changes-local runs-code

- name: editors
  lines:
    config edit: confirm changes-local ask terminal
    config -e: confirm changes-local ask terminal
    add -p: confirm changes-local ask terminal
    rebase -i HEAD~3: confirm changes-local ask terminal
