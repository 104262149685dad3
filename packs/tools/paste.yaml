include: [tools/shared/content.yaml]

table: |
  .: --delimiters,-d= --serial,-s --zero-terminated,-z
