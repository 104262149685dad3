include: [tools/shared/operands.yaml]

facts:
  summed: go:tools.summed-files

table: |
  .: --binary,-b --check,-c --tag --text,-t --zero,-z --ignore-missing --quiet --status,-s --strict --warn,-w

rules:
  - when: --check
    paths: "@summed"
    files: {far.sum: "00  /etc/hosts\n", near.sum: "00  README.md\n"}
    matches: [-c far.sum, -c]
    misses: [-c near.sum, far.sum]
