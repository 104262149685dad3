- name: the option files
  given: {$MYSQL_HOST: [ignored], $MYSQL_PWD: [first-secret], $DATABASE_URL: ["mysql2://web:x@c.example.net:3307/shop"]}
  files:
    ~/.my.cnf: "[client]\r\nhost = A.example.net # prod\r\nuser=app\r\nport=3306\r\npassword=\"second#secret\"\r\n[mysql]\r\ndatabase=shop\r\n!includedir {root}/home/more\r\n"
    ~/more/a.cnf: "[client_stage]\nhost=b.example.net\nuser=stage\npassword=third-secret\n[mysqld]\nuser=mysql\n"
    other.cnf: "[client]\nhost=far\nuser=me\nport=1\n"
  facts:
    target: [host=a.example.net, port=3306, database=shop, user=app]
    target of -h ::1 -P 1 -u u -D a b: [host=localhost, port=1, database=b, user=u]
    target of --defaults-group-suffix=_stage: [host=b.example.net, port=3306, database=shop, user=stage]
    target of --defaults-file=other.cnf: [host=far, port=1, database=(any), user=me]
    target of -e 'use a; select 1; use b': [host=a.example.net, port=3306, "database=a,b", user=app]
    target of -f -e 'use a; select 1': [host=a.example.net, port=3306, "database=a,shop", user=app]
    target of -e 'update prod.t set a = 1 where t.b': [host=a.example.net, port=3306, "database=shop,prod", user=app]
    target of -e 'drop database if exists prod': [host=a.example.net, port=3306, "database=shop,prod", user=app]
    target of -e 'connect a b': [host=(other), port=(other), database=(other), user=app]
    credentials: ["second#secret", third-secret, first-secret]
  lines:
    -h a.example.net -u app other -e status: read-only
    --defaults-group-suffix=_stage -e status: read-only
    -h b.example.net -u stage -e status: read-only
    -h c.example.net -P 3307 -u web -e status: read-only
    -u stage -e status: confirm redirects
    -u mysql -e status: confirm redirects
    -h c.example.net -e status: confirm redirects
    --skip-ssl -e status: confirm redirects
    --ssl-ca=ca.pem -e status: confirm redirects

- name: a line cannot name its own server
  prefix: [MYSQL_HOST=far]
  lines: {-e status: confirm redirects}

- name: the default as it was at the start
  files: &default {~/.my.cnf: "[client]\nhost=prod.example.net\ndatabase=shop\n"}
  facts:
    pins: ["CLIGATE_MYSQL_DEFAULT=prod.example.net:3306/shop"]
  lines: {-e status: read-only}

- name: the default was changed elsewhere
  files: *default
  given: {$CLIGATE_MYSQL_DEFAULT: ["stage.example.net:3306/shop"]}
  lines:
    -e status: confirm redirects
    -h prod.example.net -e status: read-only
