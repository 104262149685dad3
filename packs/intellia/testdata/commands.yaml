- name: what makes a read ask
  lines:
    webhooks list: read-only
    webhooks list --output hooks.json: confirm writes-file
    pull: confirm writes-file
    workflow build: confirm runs-code
    conditions evaluate: confirm sends-file
    secret get db: never prints-secret
    secret get --help: read-only

- name: the fence
  lines:
    modules deploy: confirm changes-remote fence
    workflow publish w1: confirm changes-remote fence
    agents create: confirm changes-remote fence
    webhooks delete w1: confirm changes-remote fence irreversible
    app build: confirm changes-remote fence
    tables rows import: confirm changes-remote fence
    tables push t.yaml: confirm changes-remote sends-file fence
    tables push t.yaml --dry-run: confirm sends-file
    deploy flow.yaml: confirm changes-remote sends-file fence
    deploy --dry-run flow.yaml: confirm sends-file
    members invite bob: confirm ask

- name: --yes in a command's help
  replies:
    webhooks delete --help: "Options: -y, --yes  do not prompt"
    webhooks create --help: "Options: --yesterday"
    members --help: "Commands: remove, role"
    members remove --help: "Usage: members remove [--yes] <name>"
    members role set admin --help: --yes
    members R --help: --yes
    exec --help: "Usage: exec <program> [args...]"
    exec rm --help: --yes
  facts:
    lists-yes of webhooks delete w1: ["yes"]
    lists-yes of webhooks create: []
    lists-yes of members remove bob: ["yes"]
    lists-yes of members role set admin: []
    lists-yes of members R: []
    lists-yes of exec rm: []

- name: list and get
  lines:
    agents list: read-only
    workflow get w1 --json: read-only
    tables rows list t1: read-only
    kbs files get f1: read-only
    secret list: read-only
    kbs files get f1 --download docs: confirm writes-file
    agents list --frob: confirm ask
    members list: confirm ask
    secret get list: never prints-secret
