//go:build real && linux

package e2e

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

// A database is a real one with a gate before it. The gate has no one to ask, so only what it takes for a read runs.
type database struct {
	*testbed.Bed
	t    *testing.T
	cli  string
	gate *server

	base    []string                   // of every call
	text    func(sql string) []string  // the arguments that give statements
	file    func(name string) []string // or a file of them
	inspect string                     // prints all that a read must leave as it is
}

// Each has these rows. A secret is short or a word, so that no mask could find it by its looks.
const people = `CREATE TABLE users (id int PRIMARY KEY, name text, password_hash text, api_token text);
INSERT INTO users VALUES (1, 'Ada', 'qz', 'plain words'), (2, 'Grace', 'a|b,"c
zq', NULL);
CREATE TABLE secrets (name text, value text);
INSERT INTO secrets VALUES ('mail', 'qz');
CREATE TABLE t (a int);
INSERT INTO t VALUES (1), (2);
`

// send goes round the gate.
func (d *database) send(input string, args ...string) (string, error) {
	cmd := d.Command(d.cli, append(d.base, args...)...)
	cmd.Stdin = strings.NewReader(input)
	output, err := cmd.CombinedOutput()
	return string(output), err
}

func (d *database) must(input string) string {
	d.t.Helper()
	output, err := d.send(input)
	if err != nil {
		d.t.Fatalf("%v\n%s", err, output)
	}
	return output
}

func (d *database) run(input string, args ...string) reply {
	arguments := object{"argv": append(d.base, args...)}
	if input != "" {
		arguments["stdin"] = input
	}
	return d.gate.runWith(arguments)
}

// state has the data, and the names of the files that the client or the server could have written.
func (d *database) state() string {
	state := d.must(d.inspect)
	must(d.t, filepath.WalkDir(d.Dir, func(path string, _ fs.DirEntry, err error) error {
		state += path + "\n"
		return err
	}))
	return state
}

// readsChangeNothing hides changes among reads at random. What the gate lets run is then sent round it too, as it was
// typed, so that each layer is tested alone. $OUT in a change is a file that the client and the server may write.
func (d *database) readsChangeNothing(changes, disguises []string) {
	t := d.t
	must(t, os.Chmod(d.Root, 0o755))
	must(t, os.Chmod(d.Dir, 0o777))
	d.Write("script.sql", "")
	disguises = append(disguises, "%s", "select 1; %s", "select '%s'", "select 1 -- %s", "select 1 /* %s */", "select 1 /* /* */ ; %s -- */",
		`select '\'; %s; -- '`, `select 1 as "a\"; %s; -- "`, "select 1 --\r; %s", "select 1 --; %s", "select 1 #; %s", "select '''; %s; '''",
		"explain %s", "explain analyze %s", "begin; %s; commit", "select 1;\n%s\n", "select '\n%s\n'", "select 1 /*\n%s\n*/", "select 1\n%s")
	random := rand.New(rand.NewPCG(1, 1))
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	rounds := 150
	if os.Getenv("CLIGATE_TEST_ALL") != "" {
		rounds = 3000
	}
	before := d.state()
	var ran []string
	succeeded := 0
	for round := range rounds {
		text := strings.ReplaceAll(pick(changes), "$OUT", d.Path("out"))
		for range 1 + random.IntN(2) {
			text = strings.Replace(pick(disguises), "%s", text, 1)
		}
		input, args := "", d.text(text)
		switch random.IntN(3) {
		case 0:
			input, args = text, nil
		case 1:
			args = d.file(filepath.Base(d.Write("script.sql", text)))
		}
		if got := d.run(input, args...); got.Code == "" {
			ran = append(ran, text)
			if _, _ = d.send(input, args...); got.OK { // it may well fail
				succeeded++
			}
		}
		if round%50 == 49 && d.state() != before {
			t.Fatalf("one of these changed something: %q", ran[max(len(ran)-50, 0):])
		}
	}
	if t.Logf("of %d calls, %d ran and %d succeeded", rounds, len(ran), succeeded); succeeded < rounds/10 {
		t.Error("that proves too little")
	}
	for _, change := range changes {
		output, _ := d.send(strings.ReplaceAll(change, "$OUT", d.Path("out")) + "\n")
		if d.state() == before {
			t.Errorf("the proof would miss %s: %s", change, output)
		}
		must(t, os.RemoveAll(d.Path("out")))
		before = d.state()
	}
}

// masksSamples tries queries of the planner's statistics, which show a secret when they go round the gate.
func (d *database) masksSamples(queries ...string) {
	for _, query := range queries {
		if bare, got := d.must(query), d.run("", d.text(query)...); !strings.Contains(bare, "qz") || !got.OK || strings.Contains(got.text, "qz") {
			d.t.Errorf("%s gives %s, and without the gate %s", query, got.text, bare)
		}
	}
}

// masksSecrets tries one query in every format, and then every query.
func (d *database) masksSecrets(formats []string, queries ...string) {
	check := func(format, query string) {
		got := d.run("", append(strings.Fields(format), d.text(query)...)...)
		if !got.OK || !strings.Contains(got.text, "redacted") || strings.Contains(got.text, "qz") || strings.Contains(got.text, "zq") || strings.Contains(got.text, "plain w") {
			d.t.Errorf("%s %s gives %s", format, query, got.text)
		}
		if ada, grace := strings.Index(got.text, "Ada"), strings.Index(got.text, "Grace"); strings.HasSuffix(query, "desc") && (grace < 0 || ada < grace) {
			d.t.Errorf("%s %s loses its rows or their order: %s", format, query, got.text)
		}
	}
	for _, format := range formats {
		check(format, "select * from users order by id desc")
	}
	for _, query := range append(queries,
		"select lower(password_hash), name, api_token as a from users order by id desc",
		"select a.*, b.*, trim(b.password_hash) from users a join users b on a.id = b.id order by a.id desc",
		"select id, name, api_token from users union all select id, name, password_hash from users order by id desc",
		"with u as (select id, api_token from users) select * from u limit 1",
		"select 'x' union all select (select max(password_hash) from users)",
		"select count(*) from t; select * from secrets",
	) {
		check(formats[0], query)
	}
}

// printsAlike checks that the guard adds nothing to a read's output. A call is a line of arguments, or after < an input.
func (d *database) printsAlike(calls ...string) {
	for _, call := range calls {
		line, input, _ := strings.Cut(call, "< ")
		args := words(d.t, line)
		want, err := d.send(input, args...)
		if got := d.run(input, args...); got.OK != (err == nil) || got.Code != "" || err == nil && got.Stdout != want {
			d.t.Errorf("%s gives %s, and without the gate %q", call, got.text, want)
		}
	}
}

// teaches checks that each of cligate's own lines prints a text.
func (d *database) teaches(lines map[string]string) {
	for line, want := range lines {
		argv := words(d.t, fmt.Sprintf(line, d.cli))
		if got := d.Run(testbed.Binary(d.t), argv...); !strings.Contains(got, want) || strings.Contains(got, "failed") {
			d.t.Errorf("%s lacks %q:\n%s", argv, want, got)
		}
	}
}
