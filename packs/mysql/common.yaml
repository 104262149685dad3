# A call is judged by the statements that it sends. functions.txt lists what a query may call.
grammar: gnu
underscores: true
include: [sql/common.yaml, sql/common.txt, sql/server.txt, mysql/common.txt, sql/common-rules.yaml, sql/server-rules.yaml, mysql/common-rules.yaml]

reads: [show **, "{describe,checksum,help,set,use,status}"]

variables: [MYSQL_HOST, MARIADB_HOST, MYSQL_TCP_PORT, MYSQL_UNIX_PORT, MYSQL_PWD, MYSQL_HOME, MARIADB_HOME, MYSQL_GROUP_SUFFIX, DATABASE_URL, APPDATA]
cosmetic: [batch, raw, silent, table, vertical, html, xml, verbose, skip-column-names, column-names, show-warnings, no-auto-rehash]
prefixes:
  harmless: [MYSQL_HOST, MARIADB_HOST, MYSQL_TCP_PORT, MYSQL_UNIX_PORT, MYSQL_GROUP_SUFFIX]
  redirects: [MYSQL_PWD, MYSQL_HOME, MARIADB_HOME]

credential-files: [~/.mysql_history, ~/.mariadb_history, /etc/mysql/debian.cnf]

facts:
  credentials: go:mysql.credentials

  # host, port, database and user.
  target: go:mysql.target
  other-login: go:mysql.other-login
  pins: go:mysql.pins
  moved: go:mysql.moved

  # sql/common.yaml says what these are.
  commands: go:mysql.commands
  findings: go:mysql.findings
  files: go:mysql.files
  reads-input: go:mysql.reads-input
  summary: go:mysql.summary
  typed-secrets: go:mysql.secret-strings

masks:
  # MariaDB has them in SHOW GRANTS.
  hashes:
    - line: (?i)\b(?:IDENTIFIED BY PASSWORD|USING) '(?P<value>[^']+)'
  settings:
    - line: (?m)\b(?:report_password|wsrep_sst_auth|\w+_bind_root_pwd)(?:\t| +\| |\n +Value. |</field>\s*<field name="Value">|</TD><TD>)(?P<value>[^\s|<]+)
