- when: '$ENV.DATABASE_URL | strings | capture("^postgres(ql)?://((?<user>[^:@/]*)[^@/]*@)?(?<rest>[^?]*)") | "postgresql://\(.user // "" | if . != "" then . + "@" end)\(.rest)"'
  run: '{} -c "\\conninfo"'
  why: $DATABASE_URL names this database, which psql uses only when it is told to.

- run: -c '\dt+'
  why: See which tables there are, and how large.

- run: -l
  why: See the server's other databases.
