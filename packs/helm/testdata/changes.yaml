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
