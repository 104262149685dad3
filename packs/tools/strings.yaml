include: [tools/shared/content.yaml]

table: |
  .: -# --all,-a --data,-d --print-file-name,-f --bytes,-n= --radix,-t= -o --include-all-whitespace,-w --encoding,-e= --unicode,-U=
    --output-separator,-s= --help,-h --version,-v,-V

rules:
  - when: args /@.+/
    effect: reads-outside
    why: takes more arguments from a file
    paths: args /@(.+)/
    matches: ["@more.txt", "-n @more.txt"]
    misses: [logo@2x.png]
