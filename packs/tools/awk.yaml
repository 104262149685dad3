include: [tools/shared/tool.yaml]

facts:
  # What the program does, and as file=PATH each file that it or the call reads.
  uses: go:tools.awk
  sources: go:tools.sources

# Gawk's other options with a value are not here. macOS's awk would pass over one, and run its value as the program.
table: |
  .: %stop -F= -v= -f= -E= -W= -i= -l= -V --csv --posix --traditional --re-interval --sandbox

rules:
  - when: "@uses /writes/"
    effect: writes-file
    why: its program prints to a file
    matches: ["'{print > \"out\"}'", "'{printf(\"%s\", $1) >> $2}'"]
    misses: ["'$1 > 2 {print ($1 > $2)}'", "'{print > \"/dev/stderr\"}'"]

  - when: -i /inplace(?:\.awk)?/
    effect: writes-file
    why: edits files in place
    matches: [-i inplace 1 notes.txt]

  - when: "@uses /runs/"
    effect: runs-code
    why: its program runs a command or loads code
    matches: ["'{system($0)}'", "'{print | \"sh\"}'", "'@load \"rwarray\"'"]
    misses: ["'/system|a/ || /b/'"]

  - when: -f or -E or -l or -i !/inplace(?:\.awk)?/
    effect: runs-code
    why: runs the program in a file, which can write files and run commands
    matches: [-f report.awk notes.txt]

  - when: -W !/version|interactive|posix/
    effect: ask
    why: -W can stand for any other option
    matches: [-W exec report.awk]
    misses: [-W version]

  - when: "@uses /unclear/"
    effect: ask
    why: its program is not understood
    matches: ["'{print'"]

  - when: "@uses /any-file/"
    effect: reads-outside
    why: its program chooses which files to read
    matches: ["'{getline line < $1}'", "'BEGIN {ARGV[1] = \"a\"}'"]
    misses: ["'{getline; print}'", "'FILENAME == ARGV[1] {next}'"]

  - when: "@uses /environment/"
    effect: ask
    why: reads the environment
    matches: ["'BEGIN {for (name in ENVIRON) print name}'"]

  - when: "@uses /variable=(.*)/ secret-name"
    effect: prints-secret
    why: reads a variable that holds a secret
    instead: Leave that variable out. Each CLI finds its own credentials.
    matches: ["'BEGIN {print ENVIRON[\"GITHUB_TOKEN\"]}'"]
    misses: ["'BEGIN {print ENVIRON[\"HOME\"]}'"]

  - paths: ["@uses /file=(.*)/", -f, -E]
    matches: [1 /etc/hosts, "'BEGIN {getline < \"/etc/hosts\"}'"]
    misses: [/etc/ notes.txt, 1 dir=/etc notes.txt]
