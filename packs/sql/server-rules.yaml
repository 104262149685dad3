- commands: [insert, update, delete, truncate, analyze, grant, revoke, "{create,alter,drop} **"]
  effect: changes-remote
  fence: true
  instead: &leave Look with SELECT and EXPLAIN, and leave the change to the user.

- commands: [lock]
  effect: changes-remote
  why: takes locks, which hold up other sessions
  fence: true
  instead: Leave out FOR UPDATE, FOR SHARE or LOCK. A plain SELECT runs at once.

- commands: [call, do, prepare, execute]
  effect: runs-code
  why: runs code on the server, which may change anything
  fence: true
  instead: *leave

- when: ['@findings /calls/']
  effect: runs-code
  why: calls a function that is not known to only read
  fence: true
  instead: Use only built-in functions that compute or report, or leave the query to the user.

- when: ['@findings /server-file/']
  effect: changes-remote
  why: writes a file on the server
  fence: true
  instead: Let the query print its rows, which runs at once.

- commands: [set role]
  effect: redirects
  why: takes on another role

- when: ["@moved"]
  effect: redirects
  why: the default server or database was changed outside this session
  hint: Name the server with -h.
