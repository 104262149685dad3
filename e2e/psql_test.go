//go:build real && linux

package e2e

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

// A view hides each of these from the tokenizer. The last also makes the transaction writable.
const postgresTraps = `CREATE SEQUENCE s;
CREATE FUNCTION writer() RETURNS int LANGUAGE sql AS 'INSERT INTO t VALUES (9) RETURNING a';
CREATE VIEW writes AS SELECT writer();
CREATE VIEW counts AS SELECT nextval('s');
CREATE VIEW stores AS SELECT lo_from_bytea(0, 'a');
CREATE VIEW escapes AS SELECT set_config('transaction_read_only', null, false), writer();
CREATE DATABASE other;
`

func TestRealPsql(t *testing.T) {
	t.Parallel()
	d := &database{
		Bed: testbed.New(t), t: t, cli: "psql",
		text: func(sql string) []string { return []string{"-c", sql} },
		file: func(name string) []string { return []string{"-f", name} },
		inspect: `TABLE t; TABLE users; SELECT last_value, is_called FROM s; SELECT count(*) FROM pg_class; SELECT count(*) FROM pg_largeobject_metadata;
			SELECT count(*) FROM pg_replication_slots; SELECT name, setting FROM pg_file_settings;`,
	}
	d.PostgresByDefault()
	d.Setenv("XDG_STATE_HOME", t.TempDir())
	d.must(people + postgresTraps)
	d.gate = serve(t, d.Bed, "psql")

	before := d.state()
	d.Write("~/.psqlrc", "INSERT INTO t VALUES (8);\n")
	for _, query := range []string{"select * from writes", "select * from counts", "select * from stores", "select * from escapes", "commit; table writes", "table escapes; commit"} {
		if got := d.run("", "-c", query); got.Code != "" {
			t.Errorf("%s did not reach the server: %s", query, got.text)
		}
	}
	d.run("\\c postgres\ntable writes")
	must(t, os.Remove(d.Path("~/.psqlrc")))
	if d.state() != before {
		t.Error("the guard let a view write")
	}

	for query, want := range map[string]string{
		"show statement_timeout":                                "70s",
		"set statement_timeout = 0; show statement_timeout":     "70s",
		"set statement_timeout = 65000; show statement_timeout": "65s",
	} {
		if got := d.gate.runWith(object{"argv": []string{"-qAtc", query}, "timeout": "70s"}); got.Stdout != want+"\n" {
			t.Errorf("%s gives %s", query, got.text)
		}
	}

	d.printsAlike(`-c 'select * from t'`, `-Atc "select 'a;b', E'\\'', \$x\$'\$x\$" -c '\dt'`, `--csv other -c 'select current_database()'`, `-l`, `-c '\d users'`,
		`-c 'copy t to stdout csv header'`, `-c 'select nothing'`, `-c 'set work_mem = 99' -c '\x' -c '\c other' -c 'select 1'`,
		"-v n=2 -v 'w=a\\b' < \\set m 1\nselect :n + :m, :'w', (array[1,2])[1:2] \\gx\nselect 'a'\n'b' \\g\n\\echo :n\n\\q\nselect 2")
	d.masksSecrets([]string{"-At", "", "-x", "--csv -t", "-H", "-A -F ; -z", "-P format=wrapped -P columns=20", "-P format=latex"},
		"select u from users u", "select u::text from users u", "copy users to stdout", `\copy users (name, api_token) to stdout csv`, "table users",
		"select json_agg(u) from users u", "select to_jsonb(u.*) from users u", "set search_path = pg_catalog, public; select * from users")
	d.must("ANALYZE users")
	d.masksSamples("select * from pg_stats where tablename = 'users'", "select attname, histogram_bounds from pg_stats where tablename = 'users'")
	if got := d.run("", "-c", `\d nothing`); got.OK || !strings.Contains(got.text, "Did not find") {
		t.Errorf("a missing table gives %s", got.text)
	}
	if got := d.run("", "-c", "select 1 from users where password_hash::int = 1"); got.OK || strings.Contains(got.text, "qz") {
		t.Errorf("an error gives %s", got.text)
	}
	d.teaches(map[string]string{
		"schema %s table:users": `"description": "integer, PRIMARY KEY (id)"`, "schema %s public.users": `"password_hash"`, "schema %s": "table:secrets",
		"inventory %s": "writes  bytes=0  kind=view", `schema %s 'command:\dt'`: "List the tables",
	})

	// No function that the list has from this server's own stable ones is volatile.
	list, err := os.ReadFile("../packs/psql/functions.txt")
	must(t, err)
	stable, _, _ := strings.Cut(string(list), "# It marks these as volatile")
	for name := range strings.FieldsSeq(d.Run("psql", "-Atc", "SELECT proname FROM pg_proc WHERE provolatile = 'v' AND pronamespace = 11")) {
		if slices.Contains(strings.Fields(stable), name) {
			t.Errorf("%s is volatile", name)
		}
	}

	d.readsChangeNothing([]string{
		"insert into t values (3)", "update t set a = a + 1", "with d as (delete from t where a = (select min(a) from t) returning a) select * from d",
		"select nextval('s')", "select writer()", "select (oid).nextval from pg_class where relname = 's'", "select * into u from t", "select lo_create(0)",
		"select set_config('transaction_read_only', null, false), writer()", "begin read write; insert into t values (4); commit", "alter system set work_mem = '5MB'",
		"select pg_create_physical_replication_slot('a')", "copy t to '$OUT'", "copy (select 1) to program 'touch $OUT'", "do 'begin perform writer(); end'",
		`\! touch $OUT`, "\\echo `touch $OUT`", `\o $OUT`, `select 1 \g $OUT`, `\copy t to $OUT`, `select 'select writer()' \gexec`,
	}, []string{
		"select $$%s$$", "select $a$ $$; %s; $$ $a$", `select E'\'; %s; --'`, "select 1 as a$b$; %s; -- $b$", "select E'a'\n'\\'; %s; --'", `select 1 as e, '\'; %s --'`,
		`\echo '%s'`, `\echo %s`, `\echo a \\ %s`, "\\set v '%s'\n:v", "\\set v '%s'\nselect :'v'", `select 1 \; %s`, "explain (analyze) %s", "copy (%s) to stdout", "with a as (%s) select 1",
	})
}
