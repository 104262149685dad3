include: [tools/shared/tool.yaml]

table: |
  .: --canonicalize,-E --canonicalize-existing,-e --canonicalize-missing,-m --logical,-L --physical,-P --quiet,-q --strip,--no-symlinks,-s
    --relative-to= --relative-base= --zero,-z

rules:
  - when: $* outside or $* url
    effect: reads-outside
    matches: [../other]
    misses: [src/../docs]
