- commands: [sql connect]
  terminal: true
  why: opens the instance to this machine's address, and starts a client that asks for a password
  instead: Ask the user to connect in a terminal. sql databases list and sql users list need no connection.
- commands: [sql users *]
  when: [--prompt-for-password]
  terminal: true
  instead: Ask the user to set the password in a terminal.
  matches: [sql users set-password app --prompt-for-password]
# Each replaces what the instance holds, or stops its replication for good.
- commands: [sql backups restore, sql instances promote-replica, "sql import {sql,bak}"]
  irreversible: true
- commands: [sql instances execute-sql]
  when: ['--sql /(?i)@.*|.*\b(?:delete|drop|truncate)\s.*/']
  irreversible: true
  matches: ["sql instances execute-sql shop --sql 'DROP TABLE t'"]
  misses: ["sql instances execute-sql shop --sql 'SELECT 1'"]
