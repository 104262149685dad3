include: [tools/shared/content.yaml]

table: |
  .: -# --initial,-i --tabs,-t=
