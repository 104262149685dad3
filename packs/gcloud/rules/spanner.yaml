# gcloud commits only if it finds one of these words. Without them the statement runs in a read-only transaction.
- commands: [spanner databases execute-sql]
  when: ['--sql /(?i).*\b(?:insert|update|delete)\b.*/ or --sql !/(?i)[\s(]*(?:select|with)\b.*/ or --enable-partitioned-dml']
  effect: changes-remote
  fence: true
  instead: Look at the rows with a SELECT, and give the user the statement to run.
  matches: ["spanner databases execute-sql shop --sql 'UPDATE t SET a = 1 WHERE true'"]
  misses: ["spanner databases execute-sql shop --sql 'SELECT updated_at FROM t'"]
- commands: [spanner databases execute-sql, spanner databases ddl update]
  when: ['--sql /(?i)\s*delete\b.*/ or --ddl /(?i).*\bdrop\s+(?:table|column)\b.*/ or --ddl-file content /(?i).*\bdrop\s+(?:table|column)\b.*/']
  irreversible: true
  matches: ["spanner databases execute-sql shop --sql 'DELETE FROM t WHERE true'", "spanner databases ddl update shop --ddl 'DROP TABLE t'"]
  misses: ["spanner databases ddl update shop --ddl 'DROP INDEX i'"]
