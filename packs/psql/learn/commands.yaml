select:
  asks: [which queries are running right now, who is connected, long running or idle in transaction sessions, what is blocking or waiting for a lock, replication lag of a replica,
    slowest queries in pg_stat_statements, unused indexes, dead tuples and bloat, kill or cancel a stuck query or backend, which version of postgres is the server]
show:
  about: Show one of the server's settings.
  use: often
  asks: [value of max_connections, server version, current time zone or search path, where is the config file or the data directory, what is work_mem or shared_buffers set to]
set: {about: Change a setting for this call's connection., asks: [use another schema or search path, set a statement timeout, switch the time zone for the session]}
alter system: {about: Change one of the server's settings for good., asks: [raise max_connections permanently, edit the server's configuration]}
copy to:
  about: Print a table or a query as CSV, with COPY ... TO STDOUT. `\copy ... to FILE` writes a file.
  use: often
  asks: [export to csv, dump the rows to a file, save query results for a spreadsheet, download data]
copy from:
  about: Load rows from a file, with `\copy ... from FILE`.
  use: often
  asks: [import a csv, bulk load data into a table, upload a file of rows]
vacuum: {about: Free the space of dead rows., use: often, asks: [reclaim disk space, fix table bloat, clean up dead tuples, shrink a table]}
reindex: {about: Build an index anew., asks: [rebuild a corrupt or bloated index]}
refresh: {about: Fill a materialized view again., asks: [materialized view is stale or out of date]}
create extension: {about: Install an extension., asks: [enable postgis or pgvector or pg_stat_statements]}
create type: {about: Define an enum or a composite type.}
comment: {about: Put a description on a table or a column.}
merge: {about: "Insert, update or delete rows to match another table."}
do: {about: Run a block of PL/pgSQL., asks: [anonymous code block or loop]}
notify: {about: Send a message to those who listen on a channel.}
set role: {about: Act as another role., asks: [impersonate a user]}
\d:
  about: Describe a table, a view or an index. `\d+` says more, and `\dT` lists the types.
  use: daily
  asks: [what columns does a table have, show the structure or schema of a table, data type of a column, "foreign keys, primary key and constraints of a table", triggers on a table,
    table definition, which indexes does this table have, values of an enum type, partitions of a table, is a column nullable and what is its default]
\dt:
  about: List the tables. `\dt+` adds their sizes, and `\dt *.*` has every schema.
  use: daily
  asks: [what tables are there, show all tables in a schema, how big is each table, largest tables on disk, find a table by name, does a table exist, what is in this database]
\di: {about: List the indexes., use: often, asks: [show all indexes and their sizes]}
\dv: {about: List the views., use: often}
\dm: {about: List the materialized views.}
\ds: {about: List the sequences.}
\df: {about: List the functions and procedures., use: often, asks: [which stored routines exist, arguments and signature of a function]}
\dn: {about: List the schemas., use: often, asks: [which namespaces exist]}
\du: {about: List the users and roles., use: often, asks: [who can log in, who is a superuser, role memberships]}
\dp: {about: List who may do what with each table., use: often, asks: [show privileges or grants on a table, who has access, row level security policies]}
\dx: {about: List the installed extensions., asks: [is postgis or pgvector installed]}
\dconfig: {about: List the settings that are not at their defaults.}
\l:
  about: List the databases. `\l+` adds their sizes.
  use: daily
  asks: [what databases are on the server, how big is the database, owner and encoding of each database]
\sf: {about: 'Show the source of a function, or with \sv of a view.', use: often, asks: [function body or code, definition of a view, sql behind a view]}
\h: {about: Show the syntax of a statement., asks: [help on sql grammar]}
\conninfo: {about: "Show the host, port, database and user of the connection.", use: often, asks: [which server am i connected to, who am i logged in as, test that the database is reachable]}
\connect: {about: Go on in another database., asks: [switch or change to a different database]}
\x: {about: Print each column on a line of its own., asks: [expanded or vertical output, rows are too wide to read]}
\pset: {about: Choose the format of the output., asks: [no headers or alignment, only the bare value, html output]}
\timing: {about: Show how long each statement takes., asks: [measure the duration of a query]}
\o: {about: Send the output to a file.}
\i: {about: "Run a file of SQL, as -f does.", use: often, asks: [execute a script, apply a migration file, restore a plain dump]}
