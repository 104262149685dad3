include: [tools/shared/content.yaml]

table: |
  .: --decode,-d,-D --ignore-garbage,-i --wrap,-w=
    --input= --output,-o= --break,-b= -h  # macOS
  .: %form --input,-i=  # macOS

rules:
  - paths: --input
    matches: [--input=/etc/hosts]
    misses: [-i logo.png]

  - when: --output !/-/
    effect: writes-file
    matches: [-i logo.png -o logo.txt]
    misses: [-o -]
