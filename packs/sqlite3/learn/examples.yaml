- id: create
  title: Make a database with a table
  command: create table
  run: app.db "CREATE TABLE users (id INTEGER PRIMARY KEY, email TEXT NOT NULL, password_hash TEXT)" .tables
  verdict: confirm
  expect: users

- id: insert
  title: Add a row
  command: insert
  run: app.db "INSERT INTO users (email, password_hash) VALUES ('ada@example.com', 'x') RETURNING id"
  verdict: confirm
  expect: '^1\n'

- id: query
  title: Look at some rows
  command: select
  run: -header app.db "SELECT * FROM users ORDER BY id DESC LIMIT 10"
  verdict: read-only
  expect: ada@example.com\|<redacted>

- {id: json, title: Get rows as JSON, command: .mode, run: '-json app.db "SELECT id, email FROM users"', verdict: read-only, expect: ada@example.com}
- {id: tables, title: List the tables, command: .tables, run: app.db .tables, verdict: read-only, expect: users}
- {id: schema, title: Show how a table is defined, command: .schema, run: app.db ".schema users", verdict: read-only, expect: CREATE TABLE users}
- {id: check, title: Check the file for damage, command: pragma, run: app.db "PRAGMA integrity_check", verdict: read-only, expect: ok}
- {id: plan, title: See whether a query uses an index, command: explain, run: app.db "EXPLAIN QUERY PLAN SELECT * FROM users WHERE email = 'a'", verdict: read-only, expect: SCAN}
- {id: dump, title: Print a table as SQL, command: .dump, run: app.db ".dump users", verdict: read-only, expect: INSERT INTO users}
- {id: backup, title: Make a backup, command: .backup, run: app.db ".backup before.db" ".print saved", verdict: confirm, expect: saved}
- {id: update, title: Change a row, command: update, run: app.db "UPDATE users SET email = 'ada@example.org' WHERE id = 1; SELECT changes()", verdict: confirm, expect: '^1\n'}
- {id: wal, title: Let readers and a writer work side by side, command: pragma set, run: app.db "PRAGMA journal_mode = WAL", verdict: confirm, expect: wal}

- id: import
  title: Load a CSV file into a new table
  command: .import
  files: {cities.csv: "name,country\nLyon,FR\n"}
  run: app.db ".import --csv cities.csv cities" "SELECT count(*) FROM cities"
  verdict: confirm
  expect: '^1\n'

- id: migrate
  title: Apply a migration, all or nothing
  command: .read
  files: {migration.sql: "ALTER TABLE users ADD COLUMN name TEXT;\n"}
  run: -bail app.db BEGIN ".read migration.sql" COMMIT ".schema users"
  verdict: confirm
  expect: name TEXT
