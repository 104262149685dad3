include: [tools/shared/tool.yaml]

table: |
  .: --set,-s= --file,-f= --reference,-r= --date,-d= --iso-8601,-I[=] --rfc-email,--rfc-2822,-R --rfc-3339= --utc,--universal,-u --resolution --debug
    -j -n -v= -z= -D=  # BSD and BusyBox
  .: %form %stop  # BSD

rules:
  # An operand with no + is a time to set. Only BSD has -j, which keeps it from doing so.
  - when: --set or $1 !/[+-].*/ or $2 !/[+-].*/ or --file
    unless: -j
    effect: changes-local
    why: may set the clock
    matches: [-s 12:00, "01011200", +%s 01011200, 01011200 -j, -f %H 12]
    misses: [+%s -d yesterday, -j -f %F 2024-01-01 +%s]

  - unless: -j
    paths: --file
    matches: [-f /etc/hosts]
    misses: [-j -f /%Y /2024]

  - when: --reference outside
    effect: reads-outside
    matches: [-r /etc/hosts]
    misses: [-r 1700000000]
