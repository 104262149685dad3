include: [tools/shared/content.yaml, tools/shared/recoding.yaml]

table: |
  .: --decode,-d --ignore-garbage,-i --wrap,-w=
