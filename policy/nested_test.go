package policy

import "testing"

func TestReadingsOfNestedParsers(t *testing.T) {
	const table = `
.: --output,-o=^ --debug^ --version
beta: %is=.
vm list: --out-file= --version= --ids=* --all[=] --debug=
`
	for _, c := range []struct{ root, line, want string }{
		{"", "--debug vm -o json list --version 2", "vm list | --debug=true --output=json --version=2 |  | "},
		{"", "beta vm list -otsv -o=json", "vm list | --output=tsv --output=json |  | "},
		{"", "-o json beta vm list --outp x --deb y", "vm list | --output=json --output=x --debug=y |  | "},
		{"", "vm list --out x", "vm list |  | x | --out"},
		{"", "vm list --all --ids a '-x b' '-oc d'", "vm list | --all= --ids=a --ids=-x b --output=c d |  | "},
		{"", "vm list --all true -- --debug", "vm list | --all=true | --debug | "},
		{"", "--debug vm --no-debug list --no-ids=a", "vm list | --debug=false |  | --no-ids"},
		{"", "vm beta list", "vm |  | beta list | "},
		{".: %exact", "vm list --outp=x", "vm list |  |  | --outp"},
	} {
		argv, _, _ := Split(c.line)
		call, err := testPolicy(t, Nested, table+c.root, "[]").Resolve(argv)
		if err != nil {
			t.Fatal(err)
		}
		got := call.Command.Name() + " | " + reading(call)
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.line, got, c.want)
		}
	}
}

func TestAWordMayLeadBackToTheRoot(t *testing.T) {
	const line = "beta: %is=."
	if entries, err := ParseTable("table", line); err != nil || entries[0].String() != line {
		t.Errorf("got %v, %v", entries, err)
	}
}

func TestAnyWordsMayStandWithinAPattern(t *testing.T) {
	for pattern, want := range map[string]bool{
		"** list": true, "** {get,list}": true, "sql ** list": true, "sql users ** list": true, "** users **": true, "** sql ** l*": true,
		"** users": false, "** delete": false, "run ** list": false, "** list *": false, "sql users list ** list": false,
	} {
		if got := Match(pattern, []string{"sql", "users", "list"}); got != want {
			t.Errorf("%s: got %t", pattern, got)
		}
	}
}

func TestARuleMayLeaveOutTheGroups(t *testing.T) {
	const rules = `[{commands: "**", except: [$groups, $reads], effect: changes-remote, fence: true, instead: Ask.}]`
	p := testPolicy(t, Nested, testTable, rules)
	for line, want := range map[string]Verdict{
		"": ReadOnly, "auth": ReadOnly, "auth status": ReadOnly, "auth token": BuildFence, "auth other": BuildFence,
	} {
		if got := decide(t, p, testWorld(t), line).Verdict; got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}
