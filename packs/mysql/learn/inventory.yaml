- name: tables
  about: Tables and views of every database, the largest first
  run: >-
    -Nrs -e "SELECT json_object('name', concat(table_schema, '.', table_name), 'kind', if(table_type = 'VIEW', 'view', NULL), 'rows', table_rows, 'bytes', data_length + index_length)
    FROM information_schema.tables WHERE table_schema NOT IN ('mysql', 'sys', 'information_schema', 'performance_schema') ORDER BY data_length + index_length DESC, table_name"

- name: databases
  about: Databases of the server
  run: -Ns -e "SHOW DATABASES"
  lines: true
  shape: '{name: .}'

- name: users
  about: Accounts
  run: -Ns -e "SELECT DISTINCT grantee FROM information_schema.user_privileges ORDER BY 1"
  lines: true
  shape: '{name: .}'
