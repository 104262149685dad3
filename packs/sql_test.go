package packs_test

import (
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/policy"
)

type inputJudge func(input string, argv ...string) (policy.Decision, error)

// judgeOfInput judges calls in an empty folder.
func judgeOfInput(t testing.TB, p *pack.Pack) inputJudge {
	w, strike, err := theatre(p, nil).Stage(policy.Scene{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(strike)
	return func(input string, argv ...string) (policy.Decision, error) {
		w.Input = &input
		return p.Policy.Decide(argv, w)
	}
}

// A rule that names a client's own command must meet it under that name.
func TestClientCommandsKeepTheirNames(t *testing.T) {
	for _, name := range []string{"psql", "mysql", "sqlite3"} {
		p := load(t, name)
		judge := judgeOfInput(t, p)
		commands, err := p.Policy.Commands()
		if err != nil {
			t.Fatal(err)
		}
		for _, command := range commands {
			own := strings.Join(command.Path, " ")
			includes := own == `\i` || own == ".read" // judged as the statements in their file
			if includes || strings.IndexAny(own, `\.`) != 0 {
				continue
			}
			if d, err := judge(own+" a\n", "./a"); err != nil || d.Command != own {
				t.Errorf("%s %s is judged as %q, %v", name, own, d.Command, err)
			}
		}
	}
}

// Whatever a database client is given, as its input or as its database, it is judged, and a DROP before it is seen.
func FuzzWhatADatabaseClientReads(f *testing.F) {
	for _, text := range []string{
		"\\set a 'b'\nselect :a, :'a' \\gx\n\\copy t (a) from stdin\n1\n\\.\n\\c b",
		"copy (select * from t) to stdout; \\echo 'a' \\\\ explain (analyze) select 1",
		"use a\nshow full tables where b\\G set @a = 1, session b = 2; select 1 into @a; \\! b",
		".mode csv\n/* a */ pragma main.a(1); -- b\n.read a\n",
		"postgres://a:b@c:1,[::1]/d?e=f", "host='a\\' b' port = 1", "file:a%20b?mode=ro",
	} {
		f.Add(text)
	}
	judges := map[string]inputJudge{}
	for _, name := range []string{"psql", "mysql", "sqlite3"} {
		judges[name] = judgeOfInput(f, load(f, name))
	}
	f.Fuzz(func(t *testing.T, text string) {
		for name, judge := range judges {
			if d, err := judge("drop table t;\n"+text, "./a"); err != nil || d.Verdict == policy.ReadOnly || !d.Irreversible {
				t.Errorf("%s, with a DROP before %q: %+v, %v", name, text, d, err)
			}
			if d, err := judge("drop table t;", text); err != nil || d.Verdict == policy.ReadOnly && !strings.HasPrefix(text, "-") {
				t.Errorf("%s, with the database %q: %+v, %v", name, text, d, err)
			}
		}
	})
}
