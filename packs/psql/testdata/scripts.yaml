- name: an input of reads
  stdin: "\uFEFF\\set n 5\r\n\\x\r\nBEGIN;\r\nSELECT * FROM t -- ; drop table t\r\nLIMIT :n;\r\n\\d t \\\\ select 2 \\gx\r\nCOMMIT"
  lines:
    "": read-only input
    -f -: read-only input
    -l: read-only
    -S: confirm ask fence input
    -v SINGLELINE=on: confirm ask fence input

- name: changes in files
  files:
    db/up.sql: "begin;\nalter table t add a int;\n\\ir more.sql\nselect audit();\ncommit;\n"
    db/more.sql: "insert into t values (1);\ninsert into t values (2);\ndrop table old;\n"
    report.sql: "\\i count.sql\n"
    count.sql: select count(*) from t
    loop.sql: "\\i loop.sql\n"
    rows.csv: "1\n"
    dump.sql: "COPY t (a) FROM stdin;\nit's \\N\n\\.\nselect 1;\n"
    trap.sql: "COPY t FROM stdin;\n1; drop table t;\n\\.\n"
    ~/q.sql: select 1
    ~/.pgpass: "*:*:*:*:open-sesame"
  lines:
    -f db/up.sql: confirm changes-remote runs-code fence irreversible
    -f report.sql: read-only
    -f loop.sql: confirm ask fence
    -f dump.sql: confirm changes-remote fence
    -f trap.sql: confirm changes-remote ask fence
    -f {root}/home/q.sql: confirm reads-outside
    -f {root}/home/.pgpass: never prints-secret ask
    "-c \"\\\\copy t from '../home/.pgpass'\"": never changes-remote prints-secret
    "-c '\\i :name'": confirm runs-code ask fence
  facts:
    summary of -f db/up.sql: ["changes: 1 alter table, 2 insert, 1 drop table. calls: audit"]
  bound:
    -f db/up.sql: [db/more.sql, db/up.sql]
    "-c '\\copy t from rows.csv'": [rows.csv]

- name: a variable is judged by its value
  stdin: "select * from t where a = :a and b = :'b'"
  lines:
    -v a=1 -v 'b=x; drop table t': read-only input
    -v 'a=1; drop table t': confirm changes-remote fence irreversible input
    -v 'a=wipe()': confirm runs-code fence input

- name: the client's commands
  lines:
    "-c '\\echo a \\! id'": confirm runs-code
    "-c '\\o |cat'": confirm runs-code
    "-c '\\x \\\\ select 1 \\g out.txt'": confirm writes-file
    "-c '\\x \\\\ select 1 \\gexec'": confirm runs-code fence
    "-c '\\x \\\\ select 1 \\gset'": confirm ask fence
    "-c '\\set a `id`'": confirm runs-code ask fence
    "-c '\\e'": confirm ask terminal
    "-c '\\set SINGLELINE on'": confirm ask fence
    -c 'explain show all': confirm ask fence
    -W -l: confirm ask terminal
    -c 'listen a': confirm runs-code
    -c 'select 1' insert: confirm ask terminal
    -c 'set role a': confirm redirects
    -c 'call a()': confirm runs-code fence
    -c 'select 1 for share': confirm changes-remote fence
    --help -c 'drop table t': confirm changes-remote fence irreversible

- name: typed secrets
  facts:
    "typed-secrets of -c \"alter role app password 'first' valid until '2030-01-01'\" postgres://app:second@a/b": [first, second]
    "typed-secrets of -c \"insert into u (name, api_key) values ('a', 'first'), ('b', md5('second'))\"": [first, second]
    "typed-secrets of -c \"update u set password = 'first', name = 'a'\"": [first]
