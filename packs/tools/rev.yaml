include: [tools/shared/content.yaml, tools/shared/recoding.yaml]

table: |
  .: --zero,-0 --help,-h --version,-V
