include: [tools/shared/checksum.yaml]

table: |
  .: --algorithm,-a= --length,-l= --base64 --raw --untagged --debug -o=
