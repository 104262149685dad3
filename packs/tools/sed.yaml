include: [tools/shared/tool.yaml]

facts:
  # What the script does, and as file=PATH each file that it or the call reads.
  uses: go:tools.sed
  sources: go:tools.sources

table: |
  .: --expression,-e= --file,-f= --in-place,-i[=] --quiet,--silent,-n --regexp-extended,-E,-r --separate,-s --unbuffered,-u
    --null-data,--zero-terminated,-z --line-length,-l= --binary,-b --debug --follow-symlinks --posix --sandbox
    -I= -a -H  # BSD
  .: %form %stop -l  # BSD

rules:
  - when: --in-place or -I
    effect: writes-file
    why: edits files in place
    matches: [-i s/a/b/ notes.txt, -ni.bak p notes.txt, s/a/b/ notes.txt --in, "-I '' p notes.txt"]
    misses: [-n -e -i notes.txt]

  - when: "@uses /writes/"
    effect: writes-file
    why: its script writes a file
    matches: [s/a/b/wout, "-n '/a/ w out'"]
    misses: [s/w/w/, "'1a w out'", s/a/b/w/dev/stderr]

  - when: "@uses /runs/"
    effect: runs-code
    why: its script runs a command
    matches: [s/a/b/e, "'1e date'"]
    misses: [s/e/e/]

  - when: --file
    effect: runs-code
    why: runs the script in a file, which can write files and run commands
    matches: [-f edit.sed notes.txt]

  - when: "@uses /unclear|any-file/"
    effect: ask
    why: its script is not understood
    matches: [s/open/end]
    misses: [s/open/end/]

  - paths: ["@uses /file=(.*)/", --file]
    matches: [p /etc/hosts, -e p /etc/hosts, "'r /etc/hosts'"]
    misses: [/etc/d notes.txt, "'r header.txt'"]
