- about: The columns of a table in the default database, such as table:orders or table:billing.invoices
  kinds: |
    run(["-At", "-c", "SELECT 'table:' || replace(c.oid::regclass::text, '\"', '') FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
      WHERE relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT relispartition AND nspname !~ '^(pg_|information_schema)' ORDER BY 1"]) | split("\n")[]
  match: '^(table:)?[\pL\w.]+$'
  schema: |
    def kind: {B: "boolean", N: "number", A: "array", C: "object"}[.category] // (select(.sql | startswith("json")) | "object") // "string";
    ($kind | ltrimstr("table:")) as $name
    | [run(["-At", "-c", "SELECT json_build_object('column', attname, 'sql', format_type(atttypid, atttypmod), 'category', typcategory, 'required', attnotnull,
          'about', col_description(attrelid, attnum), 'initial', pg_get_expr(adbin, adrelid),
          'choices', (SELECT json_agg(enumlabel ORDER BY enumsortorder) FROM pg_enum WHERE enumtypid = atttypid),
          'rules', (SELECT json_agg(pg_get_constraintdef(k.oid)) FROM pg_constraint k WHERE conrelid = attrelid AND attnum = ANY (conkey)))
        FROM pg_attribute JOIN pg_type t ON t.oid = atttypid LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
        WHERE attrelid = coalesce(to_regclass('\"\($name | gsub("\\."; "\".\""))\"'), to_regclass('\($name)')) AND attnum > 0 AND NOT attisdropped ORDER BY attnum"]) | fromjsons]
    | select(length > 0)
    | {title: $name, type: "object", required: map(select(.required).column),
       properties: (map({(.column): ({type: kind, enum: .choices, description: ([.sql, "DEFAULT \(.initial // empty)", .rules[]?, .about // empty] | join(", "))} | del(.[] | nulls))}) | add)}
