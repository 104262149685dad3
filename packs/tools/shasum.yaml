include: [tools/shared/checksum.yaml]

table: |
  .: --algorithm,-a= --UNIVERSAL,-U --01,-0 --quiet,-q --help,-h --version,-v
