version: 1
user: ann
clis:
  depot:
    reads: [neat]
    options:
      neat: --output,-o=
      list: --brand-new=
    rules:
      - {commands: [list], when: --zone /prod.*/, effect: ask, matches: [list -z prod]}
      - {commands: [tidy], timeout: 12m}
      - {when: $unknown /view-secret/, effect: forbidden, matches: [view-secret]}
    intents:
      - name: resize_crate
        description: Set a crate's size.
        argv: [resize, "{name}", "--size={size}"]
        parameters:
          name: {pattern: "[a-z]+"}
          size: {type: integer, min: 1}
    conditions:
      - name: capacity
        description: the zone has room
        commands: [resize]
        aggregate: {sum: 'number("--size"), json(["list"]).items[].size', max: 20}
      - name: known
        commands: [resize]
        referential: {value: '.operands[] | ltrimstr("crate/")', in: 'json(["list"]).items[].name'}
    collections:
      - {name: crates, argv: [list], rows: '.items[]'}
  git:
    rules:
      - {commands: [push], when: --force, effect: forbidden, instead: Push a new branch.}
  kubectl:
    reads: [neat]
    options:
      neat: --output,-o=
    rules:
      - {commands: [logs], when: --namespace /prod.*/, effect: ask}
roles:
  owner:
    include: [local]
    clis:
      depot:
        target: {zone: "e*"}
        permits:
          - {commands: [resize], operands: [web], options: [--size], run: unasked}
        collections:
          crates: {rows: .owner == $user, fields: [name, size]}
