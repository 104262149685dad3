- name: tables
  about: Tables and views of the default database, the largest first
  run: >-
    -At -c "SELECT json_build_object('name', c.oid::regclass::text, 'kind', CASE WHEN relkind IN ('v', 'm') THEN 'view' END,
    'rows', CASE WHEN reltuples > 0 THEN reltuples::bigint END, 'bytes', relpages::bigint * current_setting('block_size')::int)
    FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
    WHERE relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT relispartition AND nspname !~ '^(pg_|information_schema)' ORDER BY relpages DESC, relname"

- name: databases
  about: Databases of the server
  run: -At -d postgres -c "SELECT json_build_object('name', datname, 'owner', pg_get_userbyid(datdba)) FROM pg_database WHERE NOT datistemplate ORDER BY datname"

- name: roles
  about: Users and roles
  run: -At -c "SELECT json_build_object('name', rolname, 'login', rolcanlogin, 'superuser', rolsuper) FROM pg_roles WHERE rolname !~ '^pg_' ORDER BY rolname"

- name: extensions
  about: Installed extensions
  run: -At -c "SELECT json_build_object('name', extname, 'version', extversion) FROM pg_extension ORDER BY extname"
