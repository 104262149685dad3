- about: The columns of a table, such as table:shop.orders. With no database, the default one answers, or else the first that has the table
  kinds: |
    run(["-Ns", "-e", "SELECT concat('table:', table_schema, '.', table_name) FROM information_schema.tables
      WHERE table_schema NOT IN ('mysql', 'sys', 'information_schema', 'performance_schema') ORDER BY 1"]) | splits("\r?\n")
  match: '^(table:)?([\pL\w-]+\.)?[\pL\w-]+$'
  schema: |
    def kind: if test("^\\w*int\\b") then "integer" elif test("^(dec|float|double)") then "number" elif . == "json" then "object" else "string" end;
    ($kind | ltrimstr("table:") | split(".")) as $name
    | [run(["-Nrs", "-e", "SELECT json_object('database', table_schema, 'column', column_name, 'sql', concat(column_type), 'nullable', is_nullable, 'index', column_key,
          'initial', concat(column_default), 'extra', extra, 'about', concat(column_comment))
        FROM information_schema.columns WHERE table_name = '\($name[-1])' \(if $name[1] then "AND table_schema = '\($name[0])'" else "" end)
        ORDER BY table_schema <=> database() DESC, table_schema IN ('mysql', 'sys', 'performance_schema'), table_schema, ordinal_position"]) | fromjsons]
    | select(length > 0) | .[0].database as $database | map(select(.database == $database))
    | {title: "\($database).\($name[-1])", type: "object", required: map(select(.nullable == "NO").column), properties: (map({(.column): {type: (.sql | kind),
        description: ([.sql, {PRI: "PRIMARY KEY", UNI: "UNIQUE", MUL: "indexed"}[.index], "DEFAULT \(.initial // empty | select(. != "NULL"))", .extra, .about]
          | map(select(. and . != "")) | join(", "))}}) | add)}
