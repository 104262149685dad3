# sqlite3 has no default database, so this looks for the files that are named like one.
- name: tables
  about: Tables and views of the databases near the top of the workspace
  run: -version
  lines: true
  shape: |
    limit(20; ("", "*/", "*/*/") + "*." + ("db", "sqlite", "sqlite3") | files | ltrimstr($workspace) | .[1:]) as $file
    | run(["-json", "./" + $file, "SELECT name, type FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite!_%' ESCAPE '!' ORDER BY name"])?
    | fromjsons | .[] | {name, database: $file, kind: (.type | select(. == "view") // null)}
