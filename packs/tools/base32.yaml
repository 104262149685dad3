include: [tools/shared/content.yaml]

table: |
  .: --decode,-d --ignore-garbage,-i --wrap,-w=
