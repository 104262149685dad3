version: 1
clis:
  depot:
    rules:
      - {commands: [list], when: --watch, effect: ask}
