include: [tools/shared/listing.yaml]

# BSD's -f and -t take a format. Here that is an operand, which asks only if it looks like a path outside.
table: |
  .: --dereference,-L --file-system,-f --format,-c= --printf= --terse,-t --cached= -F -l -n -q -r -s -x
  .: %form %stop -f[=] -t[=]  # BSD

rules:
  - when: [--dereference, $* outside]
    effect: reads-outside
    files: {hosts: -> /etc/hosts}
    matches: [-L hosts]
    misses: [hosts]
