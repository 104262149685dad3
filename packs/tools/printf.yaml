include: [tools/shared/report.yaml]

table: |
  .: %stop -v=

rules:
  - when: -v or $1 /(?:[^%]|%%|%[^%])*%[-+#\s\d.*hlLjzt']*n.*/
    effect: ask
    why: a shell's own printf sets a variable
    matches: [-v PATH bin, "%n PATH"]
    misses: ["'%s\\n' -v", 100%%n]
