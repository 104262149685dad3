# A call is judged by the statements that it sends. functions.txt lists what a query may call.
version: 1
grammar: gnu
include: [sql/common.yaml, sql/common.txt, sql/server.txt, sql/common-rules.yaml, sql/server-rules.yaml]

# In a pattern, \\ is one backslash.
reads:
  - "{show,set,copy to}"
  - '\\{d,dt,di,dv,dm,ds,df,dn,du,dp,dx,dconfig,l,sf,h,conninfo}'
  - '\\{connect,echo,x,pset,timing,set,q,o}'

variables: [PGHOST, PGHOSTADDR, PGPORT, PGUSER, PGDATABASE, PGPASSWORD, PGPASSFILE, PGSERVICE, PGSERVICEFILE, PGSYSCONFDIR, PGOPTIONS, "PGSSL*", DATABASE_URL, APPDATA]
cosmetic: [quiet, no-align, csv, html, expanded, tuples-only, pset, field-separator, record-separator, no-psqlrc, no-password, single-transaction, echo-all, echo-errors, echo-queries]
prefixes:
  harmless: [PGHOST, PGPORT, PGUSER, PGDATABASE, PGSERVICE, PGSSLMODE, PGAPPNAME, PGCONNECT_TIMEOUT, PGTZ, PGDATESTYLE, PSQL_PAGER=, PSQL_PAGER=cat]
  redirects: [PGHOSTADDR, PGPASSWORD, PGPASSFILE, PGSERVICEFILE, PGSYSCONFDIR, PGOPTIONS, "PGSSL*"]

credential-files: ["${PGPASSFILE}", "${PGSERVICEFILE}", ~/.pg_service.conf, ~/.psql_history, ~/.postgresql/*.key]

facts:
  credentials: go:psql.credentials

  # The passwords in its statements, and in its connection string.
  typed-secrets: fact("secret-strings"), fact("typed-passwords")
  secret-strings: go:psql.secret-strings
  typed-passwords: go:psql.typed-passwords

  # host, port, database and user.
  target: go:psql.target
  other-login: go:psql.other-login
  pins: go:psql.pins
  moved: go:psql.moved

  # sql/common.yaml says what these are.
  commands: go:psql.commands
  findings: go:psql.findings
  files: go:psql.files
  reads-input: go:psql.reads-input
  summary: go:psql.summary
