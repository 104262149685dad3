include: [tools/shared/operands.yaml]

facts:
  # It tries these endings if a file is not there.
  suffixed: 'operands[] + (".gz", ".z", ".Z", "-gz", "-z", "_z")'

table: |
  .: --stdout,--to-stdout,-c --decompress,--uncompress,-d --force,-f --list,-l --test,-t --quiet,-q --verbose,-v --help,-h --version,-V

rules:
  - paths: "@suffixed exists"
    files: {log.gz: -> /etc}
    matches: [log]
    misses: [other]
