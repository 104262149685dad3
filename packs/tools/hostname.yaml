include: [tools/shared/tool.yaml]

table: |
  .: --file,-F= --boot,-b --alias,-a --all-fqdns,-A --domain,-d --fqdn,--long,-f --ip-address,-i --all-ip-addresses,-I --short,-s --yp,--nis,-y
    --help,-h --version,-V

rules:
  - when: $1 or --file or --boot
    effect: changes-local
    why: sets the machine's name
    paths: --file
    matches: [build-1, -F name.txt]
    misses: [-f]
