- name: changes on this machine
  lines:
    package chart: confirm writes-file
    repo update: confirm changes-local
    plugin uninstall diff: confirm changes-local runs-code
    repo add private https://a.example --username me: confirm changes-local ask terminal
    registry login a.example: confirm changes-local ask terminal
    registry login a.example -u me -p made-up: confirm changes-local

- name: what a grant sees of a call
  facts:
    spellings of upgrade web stable/web: ['["web"]']
    spellings of uninstall web db: []

- name: where a rollback leads
  replies:
    history --output=json --namespace=db -- web: |
      [{"revision": 1, "chart": "web-1", "status": "superseded"}, {"revision": 3, "chart": "web-3", "status": "deployed"},
       {"revision": 2, "chart": "web-2", "status": "failed"}]
    history --output=json --kube-apiserver.*: '[{"revision": 1}, {"revision": 2}]'
  facts:
    rolled-back of rollback web -n db: ["From revision 3 (web-3) to 2 (web-2, failed)"]
    rolled-back of rollback web 1 -n db: ["From revision 3 (web-3) to 1 (web-1, superseded)"]
    rolled-back of rollback web 7 -n db: []
    rolled-back of rollback web last -n db: [(error)]
    rolled-back of rollback web --kube-apiserver https://a.example: []
