# The rules for SQL itself are in sql/common-rules.yaml and sql/server-rules.yaml.

# Reads run in a read-only transaction that is rolled back, with a timeout, and with their secret columns masked.
- rewrite: go:psql.guard

- unless: [--password]
  add: [--no-password]
  matches: [-l]

- when: [--password or --single-step]
  terminal: true
  instead: Leave that option out. The password comes from ~/.pgpass, or from $PGPASSWORD in the server's environment.
  matches: [-W -l]

- commands: ['\\edit']
  terminal: true
  instead: Give the whole statement with -c. To change a password, ask the user to run `\password` in a terminal.

# The second condition always holds. It has a suggested grant name these options.
- when: ["@other-login", --host or --port or --username or --dbname or not --host]
  effect: redirects
  why: uses a server, a user or a connection setting that is not in the PG variables, $DATABASE_URL, ~/.pgpass or a service
  matches: [-h db.example.net -l, -U admin -l, "-d options=-crole=admin -l"]
  misses: [-h localhost -p 5432 -d shop -l]

- when: ['@findings /hashes/']
  effect: prints-secret
  why: prints passwords or their hashes
  instead: Use `{cli} -c '\du'` or pg_roles for the roles, and `\deu` and `\dRs` without the plus for mappings and subscriptions.
  matches: ["-c 'select * from pg_shadow'"]
  misses: ["-c 'select * from pg_roles'"]

- commands: [checkpoint, cluster, comment, commit prepared, copy from, import, merge, notify, reassign, refresh, reindex, security, vacuum]
  effect: changes-remote
  fence: true
  instead: &leave Look with SELECT and EXPLAIN, and leave the change to the user.

- commands: ['\\gexec', load]
  effect: runs-code
  why: runs what only the server knows
  fence: true
  instead: *leave

- commands: [close, deallocate, declare, discard, fetch, listen]
  effect: runs-code
  why: keeps a cursor or other state in the session, where the guard and the masks do not follow

- commands: ['\\!', '\\i']
  effect: runs-code

- when: ['@findings /server-program/']
  effect: runs-code
  why: runs a program on the server
  fence: true
  instead: Use `COPY (...) TO STDOUT`, which runs at once.
  matches: ["-c \"copy t to program 'gzip'\""]
