//go:build real && linux

package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

func TestRealSqlite3(t *testing.T) {
	t.Parallel()
	d := &database{
		Bed: testbed.New(t), t: t, cli: "sqlite3", base: []string{"app.db"},
		text:    func(sql string) []string { return []string{sql} },
		file:    func(name string) []string { return []string{".read " + name} },
		inspect: ".dump\nPRAGMA user_version;\n",
	}
	d.Setenv("XDG_STATE_HOME", t.TempDir())
	d.must(people + "CREATE TABLE keys (api_key text); INSERT INTO keys VALUES ('it''s a-Long-one'); PRAGMA journal_mode = WAL;")
	d.gate = serve(t, d.Bed, "sqlite3")

	// A read leaves no files beside a database in WAL mode, makes no database, and runs no startup file.
	before := d.state()
	d.Write("~/.sqliterc", "INSERT INTO t VALUES (8);\n")
	if got := d.run("", "select count(*) from t"); got.Stdout != "2\n" {
		t.Errorf("got %s", got.text)
	}
	if got := d.gate.run("missing.db .tables"); got.OK || !strings.Contains(got.text, "inventory") {
		t.Errorf("a missing file gives %s", got.text)
	}
	must(t, os.Remove(d.Path("~/.sqliterc")))
	if _, err := os.Stat(d.Path("app.db-wal")); err == nil || d.state() != before {
		t.Error("a read changed something")
	}

	// It sees what a program that has the database open has not yet moved out of the log.
	writer := d.Command("sqlite3", "app.db")
	input, err := writer.StdinPipe()
	must(t, err)
	must(t, writer.Start())
	_, err = input.Write([]byte("INSERT INTO t VALUES (3);\n.once written\nSELECT 1;\n"))
	must(t, err)
	d.Await("the writer", func() bool { return d.Read("written") != "" })
	if got := d.run("", "select count(*) from t"); got.Stdout != "3\n" {
		t.Errorf("beside a writer: %s", got.text)
	}
	must(t, input.Close())
	must(t, writer.Wait())

	d.printsAlike(`'select * from t'`, `-header -csv "select 'a;b', 1 as [c;]" .tab`, `-cmd '.mode quote' '.schema t' 'pragma table_info(t)'`, `'select nothing'`,
		"< .headers on\n-- a\nselect '\n.a' as b; select 2;\n.mode box\nselect * from t;\n.quit\nselect 3;")
	d.masksSecrets([]string{"-list", "-json", "-csv", "-box", "-line", "-html", "-quote", "-ascii"}, "select hex(password_hash) from users")
	if got := d.run("", ".dump"); !strings.Contains(got.Stdout, "'Ada'") || strings.Contains(got.text, "qz") || !strings.Contains(got.Stdout, "keys VALUES('<redacted>')") {
		t.Errorf("a dump gives %s", got.text)
	}
	d.teaches(map[string]string{
		"schema %s table:app.db:users": `"description": "INT, PRIMARY KEY"`, "schema %s users": `"password_hash"`, "schema %s": "table:app.db:secrets",
		"inventory %s": "users  database=app.db", "next %s": "./app.db .tables",
	})

	d.readsChangeNothing([]string{
		"insert into t values (3);", "update t set a = a + 1;", "with d as (select 1) replace into t select * from d;", "pragma user_version = 7;",
		"select writefile('$OUT', 'a');", "vacuum into '$OUT';", "attach '$OUT' as o; create table o.a (b);", "create table u as select 1;",
		".shell touch $OUT", ".once $OUT\nselect 1;", ".backup $OUT", ".sy touch $OUT",
	}, []string{"select 1 as [%s]", "select 1 as `'`; %s --'", "select $a('); %s --')", "select 1\ngo\n%s", "select 1\n/\n%s", "# %s", ".print %s", ".print a\n%s", "/**/%s", "select 1; -- a\n%s"})
}
