grammar: getopt
reads: [.]

table: |
  .: --append,-a --ignore-interrupts,-i -p --output-error[=] --help --version

rules:
  - when: $* !/\/dev\/(?:null|stdout|stderr)/
    effect: writes-file
    matches: [notes.txt, -a /dev/null notes.txt]
    misses: [-a, /dev/null]
