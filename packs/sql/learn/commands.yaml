select:
  about: Query rows. It runs at once, in a read-only transaction, with secret columns masked.
  use: daily
  asks: [run a query, read data from a table, look up a record by id or email, count the rows, show the latest entries, find customers or orders that match a condition,
    join two tables, "sum, total or average grouped by day", find duplicates, peek at a few sample rows, get the result as json, distinct values of a column,
    how many users signed up, check whether a row exists, fetch the contents of a table, top ten by revenue, rows with null or missing values, search for text in a column]
explain:
  about: Show how a query would be run.
  use: daily
  asks: [why is this query slow, show the execution plan, is my index being used, sequential or full table scan, estimated cost of a statement, profile a query with actual timings,
    tune query performance, which join order does the planner pick]
insert:
  about: Add rows to a table.
  use: daily
  asks: [add a new record, put a row into a table, seed test data, upsert on conflict, create a new entry, copy rows from one table into another, store a value]
update:
  about: Change the values in rows. With no WHERE it cannot be undone.
  use: daily
  asks: [modify a record, fix a wrong value in a row, set a field to something else, backfill a column, mark orders as shipped, edit existing data, correct an email address, bulk change of a status]
delete:
  about: Remove rows. With no WHERE it cannot be undone.
  use: daily
  asks: [remove a record, purge old or expired entries, get rid of rows that match a condition, clean up test data, erase duplicate rows]
truncate:
  about: Remove all the rows of a table, for good.
  use: often
  asks: [empty a table, wipe all data but keep the structure, clear out everything in a table quickly]
create table:
  about: Make a table.
  use: daily
  asks: [define a new table with columns, save a query's result as a table, make a temporary table, make a copy of a table]
create index:
  about: Make an index.
  use: often
  asks: [add an index on a column, speed up lookups, unique index, build an index without blocking writes]
create view: {about: Give a query a name., asks: [save a query as a view, define or replace a view]}
create trigger: {about: Run something whenever rows change., asks: [add a trigger, audit or react to each insert or update automatically]}
create database: {about: Make a database., use: often, asks: [set up a new empty database, database for tests]}
create schema: {about: Make a schema., asks: [new namespace for tables]}
create function: {about: Define a function., asks: [write a stored function]}
create procedure: {about: Define a stored procedure.}
create sequence: {about: Make a counter that hands out numbers.}
create user: {about: Make a user or a role., use: often, asks: [add a login account, new read-only user, set up an account for an application]}
alter table:
  about: Change a table's columns, constraints or name.
  use: daily
  asks: [add a column, drop or remove a column, rename a column or a table, change the data type of a column, add a foreign key or a constraint, make a field nullable or required,
    set a default value, apply a schema migration]
alter user: {about: Change a user or a role., use: often, asks: [change or reset a password, rotate credentials, lock or disable an account, make someone a superuser]}
alter database: {about: Change a database's name or defaults.}
alter sequence: {about: Change a sequence., asks: [restart or reset the id counter]}
drop table: {about: "Delete a table and its rows, for good.", use: often, asks: [remove a table entirely, get rid of an obsolete table, destroy a table]}
drop index: {about: Delete an index., asks: [remove an unused index]}
drop view: {about: Delete a view.}
drop database: {about: "Delete a whole database, for good.", use: often, asks: [remove or destroy a database, throw away the test database]}
drop schema: {about: Delete a schema.}
drop user: {about: Delete a user or a role., asks: [remove an account]}
grant: {about: Give a user privileges., use: often, asks: [give read access to a table, allow a user to query or write, add permissions, fix permission denied]}
revoke: {about: Take privileges away., asks: [remove access or permissions from a user]}
analyze: {about: Gather the statistics that the planner uses., asks: [refresh or update stale statistics]}
begin: {about: Start a transaction., asks: ["make several changes atomically, all or nothing"]}
commit: {about: End a transaction and keep its changes.}
rollback: {about: End a transaction and take back its changes., asks: [try a change and undo it, abort a transaction]}
call: {about: Run a stored procedure., asks: [invoke or execute a routine]}
lock: {about: "Lock tables, or rows with FOR UPDATE."}
