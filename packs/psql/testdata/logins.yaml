- name: the target
  given: {$PGHOST: [DB.example.net], $PGUSER: [app], $PGDATABASE: [shop]}
  facts:
    target: [host=db.example.net, port=5432, database=shop, user=app]
    target of -l: [host=db.example.net, port=5432, database=postgres, user=app]
    target of -h ::1 -p 1 a b: [host=localhost, port=1, database=a, user=b]
    target of -d a b: [host=db.example.net, port=5432, database=a, user=b]
    target of -h x -p 1 -U u 'postgres://v:pw@y,[::2]:7/a%20b': ["host=y,::2", "port=,7", database=a b, user=v]
    target of 'postgres://y/a?host=z&dbname=b': [host=z, port=5432, database=b, user=app]
    "target of \"host = x hostaddr=10.0.0.1 dbname='a\\\\' b'\"": [host=10.0.0.1, port=5432, "database=a' b", user=app]
    "target of -c '\\c a' -c 'select 1' -c '\\c b'": [host=db.example.net, port=5432, "database=a,b", user=app]
    "target of -c '\\c host=x'": [host=(other), port=(other), database=(other), user=(other)]
    target of mysql://a/b: [(error)]
  lines:
    -h db.example.net -U app other -l: read-only
    -h localhost -l: read-only
    -l sslmode=require: read-only
    -l sslmode=disable: confirm redirects
    -l 'host=db.example.net hostaddr=10.0.0.1': confirm redirects
    -h db.example.net,far -l: confirm redirects
    -l password=guess: confirm redirects
    -l passfile=here: confirm redirects

- name: the logins that the user has named
  given: {$DATABASE_URL: ["postgres://web:first-secret@a.example.net:6432/shop?sslmode=require"], $PGPASSWORD: [second-secret]}
  files:
    ~/.pgpass: "# a comment\nb.example.net:5432:*:report:third\\:secret\r\n*:*:*:postgres:fourth-secret\n"
    ~/.pg_service.conf: "[stage]\nhost=c.example.net\nuser=stage\ndbname=app\npassword=fifth-secret\n"
  lines:
    -l postgres://web:first-secret@a.example.net:6432/shop?sslmode=require: read-only
    -l -h a.example.net -p 6432 -U web: read-only
    -l -h a.example.net -U web: confirm redirects
    -l -h b.example.net -U report: read-only
    -l -h b.example.net -U web: confirm redirects
    -l -U postgres: read-only
    -l -U postgres -h far: confirm redirects
    -l service=stage: read-only
    -l service=stage -h far: confirm redirects
    -l service=none: confirm redirects
  facts:
    target of service=stage: [host=c.example.net, port=5432, database=app, user=stage]
    credentials: [fifth-secret, first-secret, fourth-secret, second-secret, "third:secret"]

- name: a line cannot name its own server
  prefix: [PGHOST=far, PGUSER=app]
  lines: {-l: confirm redirects}
  facts: {target of -l: [host=far, port=5432, database=postgres, user=app]}

- name: a line may choose the database
  prefix: [PGDATABASE=shop]
  lines: {-l: read-only}

- name: a line's own options for the server
  prefix: [PGOPTIONS=-crole=admin]
  lines: {-l: confirm redirects}

- name: the default as it was at the start
  files: &default {~/.pg_service.conf: "[shop]\nhost=prod.example.net\ndbname=shop\n"}
  given: {$PGSERVICE: [shop]}
  facts:
    pins: ["CLIGATE_PSQL_DEFAULT=prod.example.net:5432/shop"]
  lines: {-l: read-only}

- name: the default was changed elsewhere
  files: *default
  given: {$PGSERVICE: [shop], $CLIGATE_PSQL_DEFAULT: ["stage.example.net:5432/shop"]}
  lines:
    -l: confirm redirects
    -h prod.example.net -l: read-only
    -d service=shop -l: read-only
