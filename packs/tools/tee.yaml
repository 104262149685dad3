include: [tools/shared/tool.yaml]

table: |
  .: --append,-a --ignore-interrupts,-i -p --output-error[=]
  .: %form %stop  # BSD

rules:
  - when: $* !/\/dev\/(?:null|stdout|stderr)/
    effect: writes-file
    matches: [notes.txt, -a /dev/null notes.txt, /dev/null -a]
    misses: [-a, /dev/null]
