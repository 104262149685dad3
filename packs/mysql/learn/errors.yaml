- code: login-refused
  match: ERROR (1045|1698|1130)\b
  means: The server does not let this user in from here, or wants a password.
  fix: Ask the user to put the login under [client] in ~/.my.cnf. Do not look for the password in files.
  guide: connect
  samples: ["ERROR 1045 (28000): Access denied for user 'app'@'localhost' (using password: NO)"]

- code: no-server
  match: ERROR (2002|2003|2005)\b
  means: No server answers at this address. With no -h, or with localhost, the client uses a socket on this machine.
  fix: Try `-h 127.0.0.1` for a server in a container, or ask the user to start the server.
  guide: connect
  samples: ["ERROR 2002 (HY000): Can't connect to local server through socket '/run/mysqld/mysqld.sock' (2)"]

- code: connection-lost
  match: ERROR (2006|2013|1040)\b
  means: The server has closed the connection, or has none to spare. A change may or may not have been made.
  fix: Look at the data before you try again.
  samples: ['ERROR 2013 (HY000) at line 1: Lost connection to server during query']

- code: unknown-database
  match: ERROR (1049|1046)\b
  means: No database is chosen, or the server has none of that name.
  fix: List them with `{cli} -e "SHOW DATABASES"`, and give one before -e.
  guide: connect
  samples: ['ERROR 1046 (3D000) at line 1: No database selected']

- code: unknown-table
  match: ERROR (1146|1051)\b
  means: This database has no such table. On Linux, letter case counts.
  fix: List them with `{cli} DATABASE -e "SHOW TABLES"`.
  guide: explore
  samples: ["ERROR 1146 (42S02) at line 1: Table 'shop.order' doesn't exist"]

- code: unknown-column
  match: ERROR (1054|1052)\b
  means: No table of the statement has that column, or more than one has.
  fix: See the columns with `{cli} DATABASE -e "DESCRIBE TABLE_NAME"`.
  guide: explore
  samples: ["ERROR 1054 (42S22) at line 1: Unknown column 'mail' in 'SELECT'"]

- code: mysql-syntax
  match: ERROR 1064\b
  means: The statement is not valid. A reserved word such as `order` or `rank` needs backticks as a name.
  fix: Look just before the text that the message quotes.
  samples: ["ERROR 1064 (42000) at line 1: You have an error in your SQL syntax; check the manual"]

- code: forbidden
  match: ERROR (1044|1142|1143|1227)\b
  means: This user may not do that.
  fix: See the privileges with `{cli} -e "SHOW GRANTS"`, and tell the user what was refused.
  samples: ["ERROR 1142 (42000) at line 1: SELECT command denied to user 'app'@'%' for table `shop`.`orders`"]

- code: read-only-session
  match: ERROR (1792|1290)\b
  means: Something in the statement writes, such as a function behind a view, or the server is read-only. A read always runs in a read-only transaction.
  fix: Query the tables themselves. If the write is meant, call run again with `unsandboxed`, which asks the user.
  samples: ['ERROR 1792 (25006) at line 2: Cannot execute statement in a READ ONLY transaction']

- code: query-timeout
  match: ERROR (1969|3024)\b
  means: The query ran for longer than the call or the server allows.
  fix: Narrow it with WHERE or LIMIT, and look at its plan with EXPLAIN.
  guide: slow
  samples: ['ERROR 1969 (70100) at line 2: Query execution was interrupted (max_statement_time exceeded)']

- code: lock-wait
  match: ERROR (1205|1213)\b
  means: Another transaction holds the rows or the table.
  fix: Find it with `{cli} -e "SHOW FULL PROCESSLIST"`, and try again when it has ended.
  guide: slow
  samples: ['ERROR 1205 (HY000) at line 1: Lock wait timeout exceeded; try restarting transaction']

- code: key-conflict
  match: ERROR (1062|1451|1452|1048)\b
  means: The change would break a key or a rule of the table.
  fix: See them with `{cli} DATABASE -e "SHOW CREATE TABLE TABLE_NAME"`.
  guide: change
  samples: ["ERROR 1062 (23000) at line 1: Duplicate entry '1' for key 'PRIMARY'"]

- code: commands-off
  match: Unknown command '\\[Gg.su]'
  means: Newer clients of MySQL take no commands of their own unless they are told to.
  fix: Use -E in place of \G, or add --commands.
  samples: ['ERROR at line 1: Unknown command ''\G''.']
