- {id: database, title: Make a database, command: create database, run: -e "CREATE DATABASE shop; SHOW DATABASES", verdict: confirm, expect: shop}

- id: create
  title: Make a table
  command: create table
  run: shop -e "CREATE TABLE users (id int AUTO_INCREMENT PRIMARY KEY, email varchar(200) NOT NULL, password_hash text); SHOW TABLES"
  verdict: confirm
  expect: users

- id: insert
  title: Add a row
  command: insert
  run: shop -Ne "INSERT INTO users (email, password_hash) VALUES ('ada@example.com', 'x'); SELECT last_insert_id()"
  verdict: confirm
  expect: '^1\n'

- id: query
  title: Look at some rows
  command: select
  run: shop -e "SELECT * FROM users ORDER BY id DESC LIMIT 10"
  verdict: read-only
  expect: ada@example.com\t<redacted>

- {id: value, title: Get one bare value, command: select, run: 'shop -Ne "SELECT count(*) FROM users"', verdict: read-only, expect: '^1\n$'}
- {id: databases, title: List the databases, command: show databases, run: -e "SHOW DATABASES", verdict: read-only, expect: shop}
- {id: tables, title: List the tables, command: show tables, run: shop -e "SHOW TABLES", verdict: read-only, expect: users}
- {id: describe, title: Show a table's columns, command: describe, run: shop -e "DESCRIBE users", verdict: read-only, expect: auto_increment}
- {id: definition, title: Show how a table is defined, command: show create, run: shop -e 'SHOW CREATE TABLE users\G', verdict: read-only, expect: PRIMARY KEY}
- {id: activity, title: See what is running, command: show processlist, run: -e "SHOW FULL PROCESSLIST", verdict: read-only, expect: Query}
- {id: setting, title: Show a setting, command: show variables, run: -e "SHOW VARIABLES LIKE 'max_connections'", verdict: read-only, expect: '\d+'}
- {id: grants, title: See what you may do, command: show grants, run: -e "SHOW GRANTS", verdict: read-only, expect: GRANT}
- {id: connection, title: See where the client connects, command: status, run: -e status, verdict: read-only, expect: Current user}
- {id: plan, title: See whether a query uses an index, command: explain, run: shop -e "EXPLAIN SELECT id FROM users WHERE email = 'a'", verdict: read-only, expect: users}

- id: update
  title: Change a row
  command: update
  run: shop -Ne "UPDATE users SET email = 'ada@example.org' WHERE id = 1; SELECT row_count()"
  verdict: confirm
  expect: '^1\n'

- id: migrate
  title: Apply a migration file
  command: alter table
  files: {migration.sql: "ALTER TABLE users ADD COLUMN name text;\nDESCRIBE users;\n"}
  run: shop -e "source migration.sql"
  verdict: confirm
  note: A change of a table commits at once, so a file that fails half-way stays half applied.
  expect: name\ttext
