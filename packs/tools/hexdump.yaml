include: [tools/shared/content.yaml, tools/shared/recoding.yaml]

table: |
  .: --one-byte-octal,-b --one-byte-hex,-X --one-byte-char,-c --canonical,-C --two-bytes-decimal,-d --two-bytes-octal,-o --two-bytes-hex,-x
    --format,-e= --format-file,-f= --length,-n= --skip,-s= --no-squeezing,-v --color,-L[=] --help,-h --version,-V

rules:
  - paths: --format-file
    matches: [-f /etc/hosts logo.png]
    misses: [-f layout.txt logo.png]
