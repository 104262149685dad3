include: [tools/shared/checksum.yaml]

table: |
  .: --length,-l=
