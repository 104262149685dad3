include: [tools/shared/tool.yaml]

table: |
  .: --pidfile,-F= --logpidfile,-L --full,-f --exact,-x --ignore-case,-i --inverse,-v --newest,-n --oldest,-o --older,-O= --ignore-ancestors,-A
    --parent,-P= --pgroup,-g= --group,-G= --session,-s= --terminal,-t= --euid,-u= --uid,-U= --runstates,-r= --cgroup= --ns= --nslist=
    --list-name,-l --list-full,-a --count,-c --delimiter,-d= --lightweight,-w --quiet,-q --help,-h --version,-V

rules:
  - when: --pidfile outside
    effect: reads-outside
    matches: [-F /run/app.pid]
    misses: [-F app.pid, -f /usr/bin/node]
