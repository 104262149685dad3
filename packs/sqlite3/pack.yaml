# A call is judged by the statements and dot commands that it runs. functions.txt lists what a query may call.
version: 1
grammar: words
include: [sql/common.yaml, sql/common.txt, sql/common-rules.yaml]

reads:
  - pragma
  - .{tables,schema,indexes,databases,dbinfo,dump,help}
  - .recover # asks, since it has the finding `unmasks`
  - .{mode,headers,timer,quit,output}

cosmetic: [ascii, box, column, csv, html, json, line, list, markdown, quote, table, tabs, header, noheader, separator, nullvalue, bail, batch, echo]
credential-files: [~/.sqlite_history]

facts:
  # The file that it opens, and the same as the target's `database`.
  database: go:sqlite3.database
  target: go:sqlite3.target

  # sql/common.yaml says what these are.
  commands: go:sqlite3.commands
  findings: go:sqlite3.findings
  files: go:sqlite3.files
  reads-input: go:sqlite3.reads-input
  summary: go:sqlite3.summary
  typed-secrets: go:sqlite3.secret-strings
