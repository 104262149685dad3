- id: create
  title: Make a table
  command: create table
  run: -c "CREATE TABLE users (id serial PRIMARY KEY, email text NOT NULL, password_hash text)"
  verdict: confirm
  expect: CREATE TABLE

- id: insert
  title: Add a row
  command: insert
  run: -c "INSERT INTO users (email, password_hash) VALUES ('ada@example.com', 'x')"
  verdict: confirm
  expect: INSERT 0 1

- id: query
  title: Look at some rows
  command: select
  run: -c "SELECT * FROM users ORDER BY id DESC LIMIT 10"
  verdict: read-only
  note: Add -d NAME for another database of the same server.
  expect: ada@example.com \| <redacted>

- {id: value, title: Get one bare value, command: select, run: '-At -c "SELECT count(*) FROM users"', verdict: read-only, expect: '^1\n$'}
- {id: tables, title: List the tables with their sizes, command: \dt, run: -c '\dt+', verdict: read-only, expect: users}
- {id: describe, title: Show a table's columns and indexes, command: \d, run: -c '\d users', verdict: read-only, expect: users_pkey}
- {id: databases, title: List the databases, command: \l, run: -l, verdict: read-only, expect: template1}
- {id: roles, title: List the roles, command: \du, run: -c '\du', verdict: read-only, expect: Superuser}
- {id: connection, title: See where psql connects, command: \conninfo, run: -c '\conninfo', verdict: read-only, expect: (?i)database}
- {id: setting, title: Show a setting, command: show, run: -At -c "SHOW max_connections", verdict: read-only, expect: '\d+'}

- id: plan
  title: See where a query spends its time
  command: explain
  run: -c "EXPLAIN (ANALYZE, BUFFERS) SELECT id FROM users WHERE email = 'ada@example.com'"
  verdict: read-only
  note: ANALYZE runs the statement, so with a change it asks.
  expect: Execution Time

- id: activity
  title: See what is running, and what blocks it
  command: select
  run: -c "SELECT pid, state, now() - query_start AS age, pg_blocking_pids(pid) AS blocked_by, left(query, 80) FROM pg_stat_activity WHERE state <> 'idle'"
  verdict: read-only
  expect: blocked_by

- id: csv
  title: Print rows as CSV
  command: copy to
  run: -c "COPY (SELECT id, email FROM users) TO STDOUT CSV HEADER"
  verdict: read-only
  expect: 1,ada@example.com

- id: import
  title: Load a CSV file
  command: copy from
  files: {users.csv: "email\ngrace@example.com\n"}
  run: -c '\copy users (email) from users.csv csv header'
  verdict: confirm
  expect: COPY 1

- id: update
  title: Change a row
  command: update
  run: -c "UPDATE users SET email = 'ada@example.org' WHERE id = 1"
  verdict: confirm
  expect: UPDATE 1

- id: migrate
  title: Apply a migration, all or nothing
  command: \i
  files: {migration.sql: "ALTER TABLE users ADD COLUMN name text;\nCREATE INDEX ON users (name);\n"}
  run: -1 -v ON_ERROR_STOP=1 -f migration.sql
  verdict: confirm
  note: Without ON_ERROR_STOP, psql goes on after an error and exits with 0.
  expect: CREATE INDEX

- {id: delete, title: Delete a row, command: delete, run: -c "DELETE FROM users WHERE id = 2", verdict: confirm, expect: DELETE 1}
