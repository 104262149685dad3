include: [tools/shared/report.yaml]

facts:
  environments: go:tools.ps-environments

rules:
  - when: "@environments"
    effect: ask
    why: may print the environments of processes
    matches: [auxe, eww 1, -E, -ex, "-o pid,environ"]
    misses: [aux, -ef, "-eo pid,user,etime", -u deploy]
