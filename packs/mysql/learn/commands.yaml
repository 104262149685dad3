select:
  asks: [list the users and their hosts, which version is the server, export rows as tsv, open transactions and lock waits in information_schema]
describe:
  about: Show a table's columns.
  use: daily
  asks: [what columns does a table have, structure or schema of a table, data type of a column, is a column nullable and what is its default]
show: {about: "Report on the server, as with SHOW BINARY LOGS or SHOW EVENTS.", asks: [list the binlog files and the current position, scheduled events, character sets and collations]}
show databases: {about: List the databases., use: daily, asks: [what databases or schemas are on the server]}
show tables:
  about: List the tables and views of a database.
  use: daily
  asks: [what tables are there, find a table by name, does a table exist, what is in this database]
show table: {about: "SHOW TABLE STATUS gives each table's size, rows and engine.", use: often, asks: [how big is each table, largest tables on disk, next auto increment value, innodb or myisam]}
show columns: {about: "List a table's columns, with FULL their collations and comments.", use: often}
show create:
  about: Show the statement that made a table, a view or a routine.
  use: daily
  asks: [table definition or ddl, foreign keys and constraints of a table, sql behind a view, source code of a stored procedure or function]
show index: {about: List a table's indexes., use: often, asks: [which indexes does a table have, is there an index on a column, cardinality]}
show processlist:
  about: List the connections and what they are running.
  use: daily
  asks: [which queries are running right now, who is connected, what is hogging or slowing the server, long running or stuck queries, waiting for a metadata lock]
show status: {about: Show the server's counters., use: often, asks: [uptime, how many threads or connections are open, buffer pool hit rate, number of slow queries]}
show variables: {about: Show the server's settings., use: often, asks: [value of max_connections, current sql_mode or time zone, is the slow query log on, buffer pool size]}
show grants: {about: Show what a user may do., use: often, asks: [which privileges does an account have, what am i allowed to do, who has access]}
show engine: {about: SHOW ENGINE INNODB STATUS reports on locks and transactions., use: often, asks: [details of the latest deadlock, what holds a row lock]}
show replica: {about: SHOW REPLICA STATUS says how replication is doing., use: often, asks: [replication lag, seconds behind the master, is the slave running or broken]}
show function: {about: List the stored functions or procedures., asks: [which routines exist]}
show triggers: {about: List the triggers.}
show warnings: {about: Show the warnings of the statement before.}
set: {about: Set a variable for this call's connection.}
set global: {about: Change one of the server's settings., use: often, asks: [raise max_connections, turn on or enable the slow query log, make the server read-only]}
replace: {about: "Insert a row, in place of any that has its key."}
load: {about: Load rows from a file., use: often, asks: [import a csv, bulk load data into a table]}
rename: {about: Give a table another name., asks: [swap two tables]}
check: {about: Look for damage in a table., asks: [is the table corrupt]}
checksum: {about: Compute a checksum of a table's rows., asks: [compare a table between two servers]}
optimize: {about: Rebuild a table without its free space., asks: [reclaim disk space after deleting, defragment or shrink a table]}
repair: {about: Mend a crashed table.}
kill: {about: End a query or a connection., use: often, asks: [cancel or stop a runaway query, terminate a session]}
flush: {about: "Reload privileges, or start new logs."}
purge: {about: Delete old binary logs., asks: [binlogs fill the disk]}
start: {about: Start replication.}
stop: {about: Stop replication.}
use: {about: Go on in another database., asks: [switch or change to a different database]}
status: {about: "Show the server, the user and the database of the connection.", use: often, asks: [which server am i connected to, who am i logged in as, test that the database is reachable]}
