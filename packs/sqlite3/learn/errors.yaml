- code: cannot-open
  match: unable to open database
  means: The file is not there, or cannot be read. A read never makes one.
  fix: Check the path. `inventory` lists the databases in the workspace.
  guide: explore
  samples: ['Error: unable to open database "app.db": unable to open database file']

- code: not-a-database
  match: file is not a database
  means: The first argument is another kind of file, or is encrypted.
  fix: Give the database first, and the statements after it. Run a file of SQL with `.read FILE`.
  samples: ['Error: in prepare, file is not a database (26)']

- code: database-locked
  match: database (table )?is locked
  means: Another program is writing to the file.
  fix: Wait for it, by giving `.timeout 5000` before the statement.
  guide: change
  samples: ['Error: in prepare, database is locked (5)']

- code: read-only-database
  match: attempt to write a readonly database|in safe mode|cannot use the .* function
  means: The file is read-only, or a read tried to write. A read always runs with -readonly and -safe.
  fix: If the write is meant, call run again with `unsandboxed`, which asks the user.
  samples: ['Error: stepping, attempt to write a readonly database (8)']

- code: no-table
  match: 'no such table: '
  means: This file has no such table.
  fix: List them with `sqlite3 FILE .tables`.
  guide: explore
  samples: ['Error: in prepare, no such table: order']

- code: no-such-column
  match: 'no such column: |has no column named'
  means: The table has no such column. Double quotes make a name, and single quotes a string.
  fix: See the columns with `sqlite3 FILE ".schema TABLE"`.
  guide: explore
  samples: ['Error: in prepare, no such column: mail']

- code: sqlite-syntax
  match: 'near ".*": syntax error|incomplete input'
  means: The statement is not valid in SQLite, which has no SHOW, DESCRIBE or TRUNCATE. A dot command needs an argument of its own.
  fix: Use `.tables`, `.schema TABLE` or DELETE, and put a reserved name in double quotes.
  samples: ['Error: in prepare, near "SHOW": syntax error']

- code: constraint-failed
  match: (UNIQUE|NOT NULL|CHECK|FOREIGN KEY) constraint failed
  means: The change would break a rule of the table, so the statement changed nothing.
  fix: See the rule with `sqlite3 FILE ".schema TABLE"`.
  guide: change
  samples: ['Error: stepping, UNIQUE constraint failed: users.email (19)']

- code: malformed
  match: database disk image is malformed
  means: The file is damaged, or a program changed it during this read.
  fix: Run `sqlite3 FILE "PRAGMA integrity_check"`. If that finds faults, `.recover` prints what can be saved.
  samples: ['Error: stepping, database disk image is malformed (11)']
