- name: an input of reads
  stdin: "\uFEFF-- a report\r\n.headers on\r\n# note\r\n/* a\n.shell b\n*/\n.mode csv\nselect '\n.shell a\n'; select 2; -- done\n.tables\n.quit\n"
  lines:
    app.db: read-only input
    app.db .tables: read-only
    -interactive app.db: confirm ask terminal input
  facts:
    commands of app.db: [select, .tables]

- name: a dot command after a statement
  stdin: "select 1; /* a */\n.shell id\n"
  lines: {app.db: confirm runs-code input}

- name: a statement that GO ends
  stdin: "insert into t select 1\n  Go\n.shell id\n"
  lines: {app.db: confirm changes-local ask fence input}

- name: files
  files:
    up.sql: "begin;\nalter table t add a;\n.read more.sql\ncommit;\n"
    more.sql: "delete from t;\n"
    report.sql: "select 1;\n"
    app.db: ""
    link.db: -> ../home/other.db
    ~/other.db: ""
  lines:
    app.db '.read report.sql': read-only
    -init report.sql app.db .tables: read-only
    -init up.sql app.db .tables: confirm changes-local irreversible
    app.db '.read up.sql': confirm changes-local irreversible
    link.db .tables: confirm reads-outside
  facts:
    summary of app.db '.read up.sql': ["changes: 1 alter table, 1 delete."]
  bound:
    app.db '.read up.sql': [more.sql, up.sql]

- name: what each command does
  lines:
    "'~/other.db' .tables": confirm reads-outside
    "{root}/home/.config/gcloud/credentials.db .dump": never prints-secret
    app.db '.import ../home/.pgpass t': never changes-local prints-secret
    app.db '.backup b.db': confirm writes-file
    app.db '.once -x' 'select 1': confirm runs-code writes-file
    app.db '.shell id': confirm runs-code
    app.db '.open b.db': confirm redirects
    app.db .recover: confirm ask
    app.db 'select * from (select hex(token) from t)': confirm ask
  facts:
    target of file:a%20b.db?mode=ro .tables: ["database={root}/workspace/a b.db"]
    "target of :memory: .tables": ["database=:memory:"]
    target of a.db '.open b.db': [database=(several)]
    "typed-secrets of a.db \"update u set password = 'first'\"": [first]
