include: [tools/shared/content.yaml]

table: |
  .: --zero,-0 --help,-h --version,-V
