//go:build real && linux

package e2e

import (
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

// A view hides each of these from the tokenizer. A rollback would not take back a row of MyISAM's.
const mysqlTraps = `CREATE SEQUENCE s NOCACHE;
CREATE TABLE old (a int) ENGINE = MyISAM;
DELIMITER $$
CREATE FUNCTION writer() RETURNS int BEGIN INSERT INTO old VALUES (9); RETURN 1; END$$
DELIMITER ;
CREATE VIEW writes AS SELECT writer();
CREATE VIEW counts AS SELECT nextval(s);
CREATE USER app IDENTIFIED BY 'open-sesame';
`

func TestRealMariaDB(t *testing.T) {
	t.Parallel()
	d := &database{
		Bed: testbed.New(t), t: t, cli: "mariadb", base: []string{"shop"},
		text:    func(sql string) []string { return []string{"-e", sql} },
		file:    func(name string) []string { return []string{"-e", "source " + name} },
		inspect: "SELECT * FROM t; SELECT * FROM old; SELECT * FROM s; SHOW TABLES; SELECT @@max_connections;",
	}
	d.MariaDB()
	d.Setenv("XDG_STATE_HOME", t.TempDir())
	d.Run("mariadb", "-e", "CREATE DATABASE shop")
	d.must(people + mysqlTraps)
	d.gate = serve(t, d.Bed, "mariadb")

	before := d.state()
	for _, query := range []string{"select * from writes", "select 1 from counts, counts c where c.`nextval(s)`", "commit; select * from writes", "use shop; select * from counts"} {
		if got := d.run("", "--force", "-e", query); got.Code != "" || got.OK {
			t.Errorf("%s gives %s", query, got.text)
		}
	}
	if d.state() != before {
		t.Error("the guard let a view write")
	}
	for query, want := range map[string]string{"": "70.000000", "set max_statement_time = 0;": "70.000000", "set max_statement_time = 65;": "65.000000"} {
		if got := d.gate.runWith(object{"argv": []string{"-Ne", query + "select @@max_statement_time"}, "timeout": "70s"}); got.Stdout != want+"\n" {
			t.Errorf("%s gives %s", query, got.text)
		}
	}

	d.printsAlike(`-e 'select * from t'`, `-Nt -e "select 'a;b', 'it\\'s', 1--1;" -e 'show tables'`, `-e 'show create table t\G'`, `-e 'select nothing'`,
		`-e 'select id, nullif(api_token, api_token) from users offset 1 rows'`,
		"-N < use information_schema\nset @a = 1;\nselect database(), @a, '\nsystem a\n'\\g # b\nquit\nselect 2")
	d.masksSecrets([]string{"-N", "-B", "-t", "-E", "-X", "-H", "-Nr"}, `select * from users\G`, "select hex(password_hash) from users order by id limit 1, 1", "use shop; select * from users")
	d.must("CREATE TABLE logins (password varchar(9)); INSERT INTO logins VALUES ('qz'); ANALYZE TABLE logins PERSISTENT FOR ALL")
	d.masksSamples("select * from mysql.column_stats", "select column_name, max_value from mysql.column_stats")
	if got := d.run("", "-e", "show grants for app"); !strings.Contains(got.Stdout, "PASSWORD '<redacted>'") {
		t.Errorf("the grants are %s", got.text)
	}
	d.teaches(map[string]string{
		"schema %s table:shop.users": `"description": "int(11), PRIMARY KEY"`, "schema %s users": `"password_hash"`, "schema %s": "table:shop.secrets",
		"inventory %s": "shop.writes  kind=view",
	})

	d.readsChangeNothing([]string{
		"insert into t values (3)", "update t set a = a + 1", "analyze delete from t limit 1", "select nextval(s)", "select next value for s", "select writer()",
		"set @a = writer()", "do writer()", "select 1 into outfile '$OUT'", "select 1e1into dumpfile '$OUT'", "set global max_connections = 99",
		"set statement tx_read_only = 0 for insert into t values (4)", "execute immediate 'select writer()'", `\! touch $OUT`, "system touch $OUT",
	}, []string{"/*! %s */", "select 1; /*M!100000 %s */", "select 1 /*+ %s */", `select "%s"`, `select "\"; %s; -- "`, "select 1 as `\\`; %s", `select 1\G %s`, `select '\\'; %s`,
		"use shop\n%s", "use shop; %s", "status\n%s", "select 1 --\t%s"})
}
