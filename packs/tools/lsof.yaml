include: [tools/shared/tool.yaml]

# A value that may be the next word is an operand here. Those are names of files to look for, and are not opened.
table: |
  .: -D= -a -b -E -h -l -n -N -O -P -Q -R -t -U -v -V -w -X -c= -d= -p= -u= -F[=] -g[=] -i[=] -K[=] -L[=] -o[=] -r[=] -s[=] -S[=] -T[=]

rules:
  - when: -D
    effect: writes-file
    why: may build a cache of devices
    matches: [-Db]
    misses: [-iUDP -sTCP:ESTABLISHED]

  # Behind a + the options are operands here. +m reads a file, and quotes the lines that it does not understand.
  - when: $* /\+.*/ !/\+[cdDErLw]\d*/
    effect: ask
    why: has an unknown option
    matches: [+m mounts.txt]
    misses: [+D src, +L1]
