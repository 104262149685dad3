include: [tools/awk.yaml]

table: |
  .: -F,--field-separator= -v,--assign= -f,--file= -E,--exec= -i,--include= -l,--load= --source,-e=
    --dump-variables,-d[=] --pretty-print,-o[=] --profile,-p[=] --debug,-D[=]
    --characters-as-bytes,-b --traditional,-c --copyright,-C --gen-pot,-g --help,-h --trace,-I --csv,-k --lint,-L[=] --lint-old,-t --bignum,-M
    --use-lc-numeric,-N --non-decimal-data,-n --optimize,-O --no-optimize,-s --posix,-P --re-interval,-r --sandbox,-S

rules:
  - when: --dump-variables or --pretty-print or --profile
    effect: writes-file
    matches: [-p 1 notes.txt, -dvars 1]

  - when: --debug
    effect: runs-code
    why: its debugger takes commands
    matches: [-D 1]
