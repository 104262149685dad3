include: [tools/shared/tool.yaml]

facts:
  sources: go:tools.sources

table: |
  .: -# --count,-c --repeated,-d -D --all-repeated[=] --group[=] --skip-fields,-f= --skip-chars,-s= --check-chars,-w= --ignore-case,-i --unique,-u
    --zero-terminated,-z
  .: %form %stop  # BSD

rules:
  - paths: $1
    matches: [/etc/hosts]
    misses: [-c names.txt]

  - when: $2+ !/-|\/dev\/(?:null|stdout)/
    effect: writes-file
    why: writes the file that its second operand names
    matches: [names.txt out.txt, "- out.txt", names.txt -c]
    misses: [-f 1 names.txt, names.txt -]
