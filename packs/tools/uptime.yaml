include: [tools/shared/operands.yaml]

table: |
  .: --pretty,-p --since,-s --help,-h --version,-V
