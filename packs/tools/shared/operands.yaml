# A tool that reads the files which its operands name.
include: [tools/shared/tool.yaml]

table: |
  .: %form %stop  # BSD takes every word after the first operand for a file

rules:
  - paths: $* !/\/dev\/(?:u?random|zero)/
    matches: [/etc/hosts]
    misses: [README.md, /dev/urandom]
