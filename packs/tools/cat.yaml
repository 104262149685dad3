include: [tools/shared/content.yaml]

table: |
  .: --show-all,-A --number-nonblank,-b -e --show-ends,-E --number,-n --squeeze-blank,-s -t --show-tabs,-T -u --show-nonprinting,-v -l
