- when: '"depot.yaml" | files | exists | read | fromyaml | .protect'
  run: crate get-size {}
  why: depot.yaml names {}.
- when: '"locks/a.lock" | files | ltrimstr($workspace + "/")'
  run: show {}
  why: There is a lock.
- when: 'fact("config") | fromini | .default.zone'
  run: list --zone {}
  why: The config names {}.
