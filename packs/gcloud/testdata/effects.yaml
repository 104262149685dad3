- name: what works on this machine is not fenced
  lines:
    components update: confirm changes-local
    dns record-sets transaction add 10.0.0.1: confirm changes-local
    artifacts files download f: confirm writes-file
    app browse: confirm runs-code
    init: confirm ask terminal
    auth login: confirm changes-local ask terminal
    auth revoke: confirm changes-local changes-remote
    ai endpoints predict e: confirm ask
    kms encrypt --plaintext-file notes: confirm ask writes-file
    storage rsync gs://b site: confirm changes-local
    storage cp gs://b/k - --manifest-path done.csv: confirm writes-file

- name: named like reads
  lines:
    onboarding starter-tier get-project: confirm changes-remote fence
    meta list-from-json: confirm runs-code
    asset query --bigquery-table t: confirm changes-remote fence
    compute security-policies export p: confirm writes-file
    compute instances get-screenshot web --destination s.jpg: confirm writes-file
    kms keys versions describe 1 --attestation-file a: confirm writes-file
    info --show-log: confirm reads-outside
    run services list --kubeconfig other: confirm redirects
    storage cp -I -: confirm reads-outside input

- name: files outside the workspace
  lines:
    run deploy api --source ..: confirm changes-remote reads-outside fence
    run services replace ../service.yaml --dry-run: confirm reads-outside
    builds submit ..: confirm changes-remote reads-outside fence
    app deploy ../app.yaml: confirm changes-remote reads-outside fence
    projects set-iam-policy shop ../policy.json: confirm changes-remote reads-outside fence irreversible
    "compute scp ../notes web:": confirm changes-remote runs-code reads-outside fence
    info --run-diagnostics --check-certs ../ca.pem: confirm reads-outside
    storage du -X ../patterns: confirm reads-outside
    storage rsync .. gs://b --dry-run: confirm reads-outside

- name: what needs a person
  lines:
    compute ssh web: confirm changes-remote runs-code ask fence terminal
    compute config-ssh: confirm changes-local changes-remote fence
    sql connect shop: confirm changes-remote ask fence terminal
    sql users set-password app --prompt-for-password: confirm changes-remote ask fence terminal

- name: what cannot be taken back
  files: {expire.json: '{"rule": [{"action": {"type": "Delete"}}]}', cool.json: '{"rule": [{"action": {"type": "SetStorageClass"}}]}'}
  lines:
    logging buckets update b --retention-days 1: &lost confirm changes-remote fence irreversible
    pubsub subscriptions seek jobs --time now: *lost
    pubsub subscriptions pull jobs --auto-ack: *lost
    sql instances execute-sql shop --sql 'truncate t': *lost
    storage buckets update gs://b --lifecycle-file expire.json: *lost
    storage buckets update gs://b --lifecycle-file cool.json: &kept confirm changes-remote fence
    scheduler jobs delete nightly: *kept
    run services delete api --dry-run --no-dry-run: *lost
    run services delete api --dry-run: read-only
