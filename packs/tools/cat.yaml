grammar: getopt
reads: [.]

table: |
  .: --show-all,-A --number-nonblank,-b -e --show-ends,-E --number,-n --squeeze-blank,-s -t --show-tabs,-T -u --show-nonprinting,-v -l --help --version

rules:
  - paths: $*
    matches: [/etc/hosts]
    misses: [README.md]
