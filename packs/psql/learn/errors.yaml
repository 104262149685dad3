- code: needs-login
  match: 'password authentication failed|no password supplied|no pg_hba.conf entry|(Peer|Ident) authentication failed|FATAL: +role ".*" does not exist'
  means: The server does not let this user in from here, or wants a password.
  fix: Ask the user to put the login in ~/.pgpass, or to set PGUSER and PGPASSWORD in the server's environment. Do not look for the password in files.
  guide: connect
  samples: ['psql: error: connection to server at "db", port 5432 failed: fe_sendauth: no password supplied', 'FATAL:  role "root" does not exist']

- code: no-database
  match: 'database ".*" does not exist'
  means: The server has no such database. With no -d, psql takes $PGDATABASE, or else the user's name.
  fix: List them with `psql -l`, and name one with -d.
  guide: connect
  samples: ['FATAL:  database "shop" does not exist']

- code: too-many-connections
  match: too many clients already|remaining connection slots are reserved
  means: The server has no connection to spare.
  fix: Try again in a moment, and tell the user if it lasts.
  samples: ['FATAL:  sorry, too many clients already']

- code: unreachable
  match: connection to server (at|on socket) .* failed|could not translate host name|could not connect to server
  means: No server answers at this address. With no -h it is $PGHOST, or else a socket on this machine.
  fix: Try `-h localhost` for a server in a container, or ask the user to start the server.
  guide: connect
  samples: ['psql: error: connection to server on socket "/var/run/postgresql/.s.PGSQL.5432" failed: No such file or directory']

- code: read-only-transaction
  match: cannot execute .* in a read-only transaction
  means: Something in the statement writes, such as a function behind a view, or the server is a standby. A read always runs in a read-only transaction.
  fix: Query the tables themselves. If the write is meant, call run again with `unsandboxed`, which asks the user.
  samples: ['ERROR:  cannot execute INSERT in a read-only transaction']

- code: statement-timeout
  match: canceling statement due to (statement|lock) timeout
  means: The statement ran, or waited for a lock, for longer than the call or the server allows.
  fix: Narrow it with WHERE or LIMIT, and look at its plan with EXPLAIN.
  guide: slow
  samples: ['ERROR:  canceling statement due to statement timeout']

- code: no-relation
  match: 'relation ".*" does not exist|Did not find any relation'
  means: There is no such table in this database's search path. A name with capitals needs double quotes.
  fix: Find it with `psql -c '\dt *.*NAME*'`, and write it as SCHEMA.TABLE.
  guide: explore
  samples: ['ERROR:  relation "order" does not exist']

- code: no-column
  match: 'column .* does not exist'
  means: The table has no such column. Double quotes make a name, and single quotes a string.
  fix: See the columns with `psql -c '\d TABLE'`.
  guide: explore
  samples: ['ERROR:  column "ada" does not exist']

- code: sql-syntax
  match: syntax error at (or near|end of input)
  means: The statement is not valid. A reserved word such as `order` or `user` needs double quotes as a name.
  fix: See the grammar with `psql -c '\h SELECT'`.
  samples: ['ERROR:  syntax error at or near "order"']

- code: wrong-types
  match: 'operator does not exist|ERROR: +function .* does not exist|invalid input syntax for'
  means: A value has another type than the operator, the function or the column takes.
  fix: Cast it, as in `id::text`.
  samples: ['ERROR:  operator does not exist: uuid = integer']

- code: ungrouped-column
  match: must appear in the GROUP BY clause
  means: A selected column is neither grouped nor aggregated.
  fix: Add it to GROUP BY, or put it in an aggregate such as max().
  samples: ['ERROR:  column "o.id" must appear in the GROUP BY clause or be used in an aggregate function']

- code: forbidden
  match: permission denied (for|to) (table|relation|schema|database|sequence|view|function|create|set)|must be (owner of|superuser)
  means: This role may not do that.
  fix: See the privileges with `psql -c '\dp TABLE'`, and tell the user what was refused.
  samples: ['ERROR:  permission denied for table orders']

- code: constraint
  match: violates (unique|foreign key|not-null|check) constraint
  means: The change would break a rule of the table, so the statement changed nothing.
  fix: See the constraint with `psql -c '\d TABLE'`, and look at the rows that it names.
  guide: change
  samples: ['ERROR:  duplicate key value violates unique constraint "users_email_key"']

- code: dependents
  match: because other objects depend on it
  means: A view, a foreign key or another object needs what was to be dropped.
  fix: Show the user the list under DETAIL. CASCADE would drop all of those too.
  guide: change
  samples: ['ERROR:  cannot drop table users because other objects depend on it']

- code: needs-own-call
  match: cannot run inside a transaction block
  means: The statements of one -c, and all under -1, share a transaction, which this one cannot be part of.
  fix: Give it a -c of its own, without -1.
  samples: ['ERROR:  VACUUM cannot run inside a transaction block']

- code: deadlock
  match: deadlock detected|could not serialize access
  means: The server ended this transaction in favour of another. Nothing of it was kept.
  fix: Run it again.
  guide: locks
  samples: ['ERROR:  deadlock detected']
