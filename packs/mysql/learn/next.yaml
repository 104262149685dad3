- run: -e "SHOW DATABASES"
  why: See which databases there are.

- run: -e "SHOW FULL PROCESSLIST"
  why: See what the server is doing.
