include: [tools/shared/content.yaml]

table: |
  .: --before,-b --regex,-r --separator,-s=
