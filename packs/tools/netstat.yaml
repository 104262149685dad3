include: [tools/shared/report.yaml]

rules:
  - when: args /-\w*z\w*/
    effect: changes-local
    why: on BSD it resets the counters
    matches: [-s -z]
    misses: [-tlnp]
