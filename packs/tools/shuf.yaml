include: [tools/shared/content.yaml]

table: |
  .: --output,-o= --random-source= --echo,-e --input-range,-i= --head-count,-n= --repeat,-r --zero-terminated,-z

rules:
  - paths: --random-source !/\/dev\/(?:u?random|zero)/
    matches: [--random-source=/etc/hosts]
    misses: [--random-source=/dev/urandom]

  - when: --output
    effect: writes-file
    matches: [-o names.txt names.txt]
