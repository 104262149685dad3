- name: databases
  about: Databases that have keys
  run: info keyspace
  shape: 'capture("^db(?<db>\\d+):keys=(?<keys>\\d+),expires=(?<expiring>\\d+)") | map_values(tonumber)'
  lines: true

- name: keys
  about: Some keys of database 0, from one step of a scan
  run: scan 0 count 200
  shape: 'select(test("^\\d+$") | not) | {name: .}'
  lines: true

- name: clients
  about: Connections
  run: client list
  shape: '[scan("(\\S+?)=(\\S*)") | {key: .[0], value: .[1]}] | from_entries | {name: .addr, id, label: .name, db, idle, cmd}'
  lines: true

- name: channels
  about: Channels that have listeners
  run: pubsub channels
  shape: 'select(. != "") | {name: .}'
  lines: true

- name: users
  about: Users
  run: acl users
  shape: '{name: .}'
  lines: true
