include: [tools/shared/tool.yaml]
unset: [UNZIP, UNZIPOPT, ZIPINFO, ZIPINFOOPT]

facts:
  # It tries these endings if the archive is not there.
  suffixed: 'operands[:1][] + (".zip", ".ZIP")'

table: |
  .: %stop %exact -l -v -t -z -p -c -Z -1 -q -o -n -j -C -d= -h

rules:
  - paths: [$1, "@suffixed exists"]
    matches: [-l /tmp/app.zip]
    misses: [-l app.zip /etc]

  - when: $1 /.*[*?\[].*/
    effect: reads-outside
    why: opens whichever archives a pattern fits
    matches: ["-l '*/app.zip'"]

  - when: args /--?/
    effect: ask
    why: has a dash that may take an option back
    matches: [-l -- -l app.zip]

  - when: -d
    effect: writes-file
    why: BusyBox makes that folder even for a listing
    matches: [-d out -l app.zip]

  - when: $1
    unless: -l or -v or -t or -z or -p or -c or -Z
    effect: writes-file
    why: unpacks files
    matches: [app.zip, app.zip -l, -d -l app.zip]
    misses: [-l app.zip, -p app.zip README.md]
