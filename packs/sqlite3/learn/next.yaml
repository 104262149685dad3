- when: '("", "*/", "*/*/") + "*." + ("db", "sqlite", "sqlite3") | files | ltrimstr($workspace) | "." + .'
  run: '{} .tables'
  why: "{} is named like a database."
