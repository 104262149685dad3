select:
  asks: [read a field of a json column, which version of sqlite is this]
explain:
  asks: [explain query plan]
delete:
  asks: [empty a table, truncate or wipe all rows]
pragma:
  about: Report on the database, as with table_info, integrity_check or journal_mode.
  use: daily
  asks: [check the file for corruption, database disk image is malformed, column names and types of a table, find foreign key violations, is it in wal mode,
    read the user version or migration number, size in pages and free space, are foreign keys enforced]
pragma set:
  about: Change what the file stores, as with `PRAGMA journal_mode = WAL`.
  use: often
  asks: [switch to write-ahead logging, enable wal mode, set the user version, checkpoint or shrink the wal file, fix database is locked errors]
vacuum: {about: Rebuild the file without its free pages., use: often, asks: [shrink or compact the database file, reclaim disk space after deleting]}
reindex: {about: Build the indexes anew.}
replace: {about: "Insert a row, in place of any that has its key."}
attach: {about: Open another database beside this one., asks: [query across two database files, merge or copy data from another file]}
.tables:
  about: List the tables and views.
  use: daily
  asks: [what tables are there, what is in this database file, does a table exist, find a table by name]
.schema:
  about: Show the statements that made a table, or all of them.
  use: daily
  asks: [what columns does a table have, describe the structure of a table, table definition or ddl, foreign keys and constraints, sql of a view or a trigger]
.indexes: {about: List the indexes., use: often, asks: [which indexes does a table have, is there an index on a column]}
.databases: {about: List the open databases with their files., asks: [path of the file that is open]}
.dbinfo: {about: "Show the page size, the counts and the rest of the file's header.", asks: [how big is the database, encoding and file format]}
.dump:
  about: Print the database or some tables as SQL.
  use: often
  asks: [export everything as a sql script, table as insert statements, move the data to another system]
.help: {about: List the dot commands.}
.mode:
  about: Choose the format of the output, as the options -json, -csv and -box do.
  use: often
  asks: [output as json or csv, pretty aligned table, markdown table, one value on each line]
.headers: {about: Print the names of the columns above the rows., asks: [show column names in the output]}
.timer: {about: Show how long each statement takes., asks: [measure the duration of a query]}
.output: {about: Send the output to a file., use: often, asks: [export query results to a csv file, save the rows to disk]}
.backup: {about: "Copy the database to a file, safely even while it is in use.", use: often, asks: [make a backup or a snapshot before a change, duplicate or clone the database]}
.import: {about: Load a CSV file into a table., use: often, asks: [import a csv or tsv, bulk load rows from a file]}
.restore: {about: Replace the database by a backup., asks: [go back to a saved copy]}
.recover: {about: Print what can be saved of a damaged file., asks: [repair or salvage a corrupt database]}
.read: {about: Run a file of SQL., use: often, asks: [execute a script, apply a migration file, load a dump]}
.load: {about: Load an extension.}
