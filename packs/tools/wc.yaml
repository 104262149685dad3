include: [tools/shared/operands.yaml]

table: |
  .: --bytes,-c --chars,-m --lines,-l --words,-w --max-line-length,-L --total= --files0-from= --debug

rules:
  - when: --files0-from
    effect: reads-outside
    why: reads whichever files a list names
    paths: --files0-from
    matches: [--files0-from=-]
