include: [tools/shared/content.yaml]

table: |
  .: -# --bytes,-b --characters,-c --spaces,-s --width,-w=
