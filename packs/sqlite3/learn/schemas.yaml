- about: The columns of a table, such as table:data/app.db:orders. With no file, the first database that has the table answers
  kinds: |
    limit(20; ("", "*/", "*/*/") + "*." + ("db", "sqlite", "sqlite3") | files | ltrimstr($workspace) | .[1:]) as $file
    | run(["./" + $file, "SELECT name FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite!_%' ESCAPE '!' ORDER BY name"])?
    | splits("\r?\n") | select(. != "") | "table:\($file):\(.)"
  match: '^(table:(.+:)?)?[\pL\w]+$'
  schema: |
    def kind: .type | ascii_upcase | if test("INT") then "integer" elif test("REAL|FLOA|DOUB|NUM|DEC") then "number" else "string" end;
    ($kind | capture("^(table:((?<file>.+):)?)?(?<name>[^:]+)$")) as {$file, $name}
    | first(
        if $file then $file else limit(20; ("", "*/", "*/*/") + "*." + ("db", "sqlite", "sqlite3") | files) end
        | run(["-json", ., "SELECT c.name, type, \"notnull\", dflt_value, pk, (SELECT f.\"table\" FROM pragma_foreign_key_list('\($name)') f WHERE f.\"from\" = c.name) AS parent
            FROM pragma_table_xinfo('\($name)') c WHERE hidden <> 1"])? | fromjsons | select(length > 0))
    | {title: $name, type: "object", required: map(select(.notnull == 1).name), properties: (map({(.name): {type: kind,
        description: ([.type, (select(.pk > 0) | "PRIMARY KEY"), "DEFAULT \(.dflt_value // empty)", "REFERENCES \(.parent // empty)"] | join(", "))}}) | add)}
