# The rules for SQL itself are in sql/common-rules.yaml. A database is a local file, so the fence lets its changes ask.

# Reads run with -readonly and -safe, and with their secret columns masked.
- rewrite: go:sqlite3.guard

# An approval is not bound to the content of a database in the workspace, which a running program may change at any time.
- paths: ["@database outside"]
  matches: [../other.db .tables]
  misses: [app.db .tables]

- commands: [insert, update, delete, replace, analyze, reindex, vacuum, pragma set, "{create,alter,drop} **", .import, .restore]
  effect: changes-local

- commands: [.restore]
  irreversible: true

- commands: [.backup, .archive]
  effect: writes-file

- commands: [.shell, .load, .excel, .read]
  effect: runs-code

- commands: [attach, detach, .open]
  effect: redirects
  why: opens another database, and makes the file if it is missing

- when: ['@findings /calls/']
  effect: runs-code
  why: calls a function that is not known to only read
  matches: ["app.db \"select writefile('a', 'b')\""]
  misses: [app.db 'select abs(1)']

- when: [-nonce or -unsafe-testing or -vfs or -append or -deserialize or -zip or -A]
  effect: ask
  why: lifts safe mode, or opens the file in another way
  matches: [-nonce a app.db .tables]

- when: [-interactive]
  terminal: true
  instead: Give the statements as arguments after the file, or as the input.
  matches: [-interactive app.db .tables]
