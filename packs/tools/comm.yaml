include: [tools/shared/content.yaml]

table: |
  .: -1 -2 -3 -i --check-order --nocheck-order --output-delimiter= --total --zero-terminated,-z
