include: [tools/shared/content.yaml, tools/shared/recoding.yaml]

table: |
  .: -# --bytes,-b --characters,-c --spaces,-s --width,-w=
