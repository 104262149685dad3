- name: an input of reads
  stdin: "\uFEFF-- a report\r\nuse shop\r\nselect 'a\nsystem id\n'\\G\r\n# system id\r\nselect 1,\n  status from t;\nquit\n"
  lines:
    "": read-only input
    -e status: read-only
    -G: confirm ask fence input
  facts:
    commands of -N: [select]

- name: files
  files:
    up.sql: "alter table t add a int;\nsource more.sql\n"
    more.sql: "delete from t;\n"
    report.sql: "select 1;\n"
    routine.sql: "DELIMITER $$\ncreate procedure p() begin select 1; end$$\n"
  lines:
    -e 'source report.sql': read-only
    "-e '\\. up.sql'": confirm changes-remote fence irreversible
    -e 'source routine.sql': confirm changes-remote ask fence
    -e 'source ../home/.my.cnf': never prints-secret ask
    "-e \"load data local infile '../home/.my.cnf' into table t\"": never changes-remote prints-secret
  facts:
    summary of -e 'source up.sql': ["changes: 1 alter table, 1 delete."]
  bound:
    -e 'source up.sql': [more.sql, up.sql]

- name: what each command does
  lines:
    -e 'system id': confirm runs-code
    -e 'connect a b': confirm redirects
    -e 'handler t open': confirm ask fence
    -e 'kill 1': confirm changes-remote fence
    -e 'select token into @a from t': confirm ask
    -e 'set @a = (select token from t)': confirm ask
    -p -e status: confirm ask terminal
  facts:
    "typed-secrets of -e \"alter user 'a'@'%' identified by 'first'\"": [first]
    "typed-secrets of -e 'update u set api_key = \"first\" where id = 1'": [first]
