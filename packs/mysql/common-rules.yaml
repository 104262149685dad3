# The rules for SQL itself are in sql/common-rules.yaml and sql/server-rules.yaml.

# Reads run in a read-only transaction that is rolled back, with a timeout, and with their secret columns masked.
- rewrite: go:mysql.guard

# ---- Which server, and as whom

# The second condition always holds. It has a suggested grant name these options.
- when: ["@other-login", --host or --port or --socket or --user or not --host]
  effect: redirects
  why: uses a server or a user that is not in the user's option files, the MYSQL variables or $DATABASE_URL
  matches: [-h db.example.net -e status, -u admin -e status]
  misses: [-h 127.0.0.1 -P 3306 shop -e status]

- when:
    - --defaults-file or --defaults-extra-file or --ssl-ca or --ssl-capath or --ssl-cert or --ssl-key or --server-public-key-path
      or --enable-cleartext-plugin or --default-auth or --plugin-dir
  effect: redirects
  why: takes its login, its trust or its plugins from elsewhere
  matches: [--defaults-file=my.cnf -e status]

- when: ['--skip-ssl or --skip-ssl-verify-server-cert or --ssl-mode /(?i)disabled/', '@target /host=.*/ !/host=localhost/']
  effect: redirects
  why: sends the login over a connection that is not protected
  given: {$MYSQL_HOST: [db.example.net]}
  matches: [--skip-ssl -e status]
  misses: [--skip-ssl -h localhost -e status]

- commands: [connect]
  effect: redirects

- when: [--password last //]
  terminal: true
  instead: Leave out -p. The password comes from ~/.my.cnf, or from $MYSQL_PWD in the server's environment.
  matches: [-p shop -e status]
  misses: [-pword -e status]

# ---- Credentials

- when: [--print-defaults]
  effect: prints-secret
  why: prints the password from the option files
  instead: Use `{cli} -e status` for the host and the user.
  matches: [--print-defaults]

- when: ['@findings /hashes/']
  effect: prints-secret
  why: prints passwords or their hashes
  instead: Name other columns, as in `SELECT user, host, plugin FROM mysql.user`, or use SHOW GRANTS.
  matches: ["-e 'select * from mysql.user'"]
  misses: ["-e 'select user, host from mysql.user'"]

- commands: [show grants]
  mask: [hashes]

- commands: [show variables]
  mask: [settings]

# ---- Changes

- commands: [replace, load, rename, check, optimize, repair, set global, kill, flush, purge, reset, change, start, stop, install, uninstall, shutdown]
  effect: changes-remote
  fence: true
  instead: Look with SELECT, SHOW and EXPLAIN, and leave the change to the user.

# Both delete binary logs, or where a replica stands.
- commands: [purge, reset]
  irreversible: true

- commands: [system]
  effect: runs-code

- when: [--pager]
  effect: runs-code
  matches: [--pager=less -e status]
