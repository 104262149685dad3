include: [tools/shared/listing.yaml]

table: |
  .: --canonicalize,-f --canonicalize-existing,-e --canonicalize-missing,-m --no-newline,-n --quiet,-q --silent,-s --verbose,-v --zero,-z

rules:
  - when: [-f or -e or -m, $* outside]
    effect: reads-outside
    files: {hosts: -> /etc/hosts}
    matches: [-f hosts]
    misses: [hosts]
