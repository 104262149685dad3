package policy

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
)

const testTable = `
.: --server,-s=^ --namespace,-n=^ --help,-h^ -C=
+style: --color[=] --width=
get,ls: +style -# --all,-A --output,-o= --file,-f= --ids=* --jq= --query= --fresh?
rm: --dry-run --message,-m= --yes,-y
exec: %stop --tty,-t
auth token:
auth status:
del: %is=rm
brand-new: %new
`

const testRules = `
- {when: [--help], help: true, matches: [rm --help]}
- {when: [--server], effect: redirects, matches: [get --server x]}
- {chdir: [-C]}
- {commands: [rm], effect: changes-remote, fence: true, irreversible: true, instead: "Try {cli} rm --dry-run.", add: [--yes]}
- {commands: [rm], when: [--dry-run], dry-run: true, matches: [rm --dry-run]}
- {commands: [exec], effect: runs-code}
- {commands: [auth token], effect: prints-secret, instead: Use auth status.}
- {commands: [get], paths: [--file split tree], matches: [get -f /etc], misses: [get -f a]}
- {commands: [get], when: [$1 /(?i)secrets?/, --output last !/json|yaml/], effect: prints-secret,
   instead: Use yaml., matches: [get secret -o x]}
- {commands: [get], when: [--jq jq-env], effect: prints-secret, instead: Drop env., matches: [get --jq env]}
- {commands: [get], when: [--query graphql-write], effect: changes-remote, matches: [get --query x]}
- {commands: [get], for: reads, when: [$1 /risky/, "@hooks"], effect: runs-code, given: {hooks: [x]}, matches: [get risky]}
`

func testPolicy(t testing.TB, grammar Grammar, table, rules string) *Policy {
	t.Helper()
	var part Part
	var err error
	if part.Entries, err = ParseTable("table", table); err != nil {
		t.Fatal(err)
	}
	if err := yaml.Load([]byte(rules), &part.Rules); err != nil {
		t.Fatal(err)
	}
	load := func(word string) (Part, error) {
		if word != "" {
			return Part{}, nil
		}
		return part, nil
	}
	return New(Spec{Name: "cli", Grammar: grammar, Reads: []string{"get", "auth status", "brand-new"}, Load: load})
}

func testWorld(t testing.TB) World {
	return World{Workspace: RealPath(t.TempDir()), Fence: true, Fact: func(name string, _ *Call) ([]string, error) {
		if name == "aliases" {
			return []string{"mine=get -o 'a #b'", "wipe=del", "sh=!rm -rf", "loop=loop", "one=get -n $1", "auth t=auth token"}, nil
		}
		return nil, errors.New("the probe failed")
	}}
}

func decide(t *testing.T, p *Policy, w World, line string) Decision {
	t.Helper()
	argv, _, err := Split(line)
	if err != nil {
		t.Fatal(err)
	}
	d, err := p.Decide(argv, w)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestVerdicts(t *testing.T) {
	const all = ""
	for _, c := range []struct {
		grammar Grammar
		want    Verdict
		lines   []string
	}{
		{all, ReadOnly, []string{
			"", "auth", "get", "ls pods", "-n rm get", "rm --help", "rm --dry-run x",
			"auth token --help", "get -o json secret", "get -f a,b -f -",
			"mine", "one x", "get --jq .env", "get --query '{a} query B {mutation}'", "get -o x -o yaml secret",
		}},
		{all, Confirm, []string{
			"get --unknown", "get --fresh", "get -s x", "get -f a,../b", "get -f https://x/y", "get -f ~/x", "get -f FILE:///etc/passwd",
			"get risky", "get --query 'query A {a} mutation B {b}'", `get -f '"../a,b"'`, "exec x",
		}},
		{all, BuildFence, []string{
			"rm x", "del x", "wipe x", "sh", "loop", "one", "plugin --help", "auth other",
			"brand-new", "rm --dry-run --unknown", "rm -- --dry-run",
		}},
		{all, Never, []string{
			"auth token", "auth t", "-n x auth -n y token", "--unknown auth token", "--unknown v auth --other token", "get -o x Secrets",
			"get --unknown v -o x secret", "get --jq '$ENV.T'", "get --jq '\"\\(env)\"'", "--a --b --c --d --e --f --g --h x get",
		}},
		{Cobra, ReadOnly, []string{
			"-o yaml get secret", "get -Aoyaml secret", "get -A=false", "--help rm x", "rm --dry-run=false --dry-run",
		}},
		{Cobra, Confirm, []string{"get --al", "get -Asx", "exec x --help", "get --all=maybe"}},
		{Cobra, BuildFence, []string{
			"-m get rm", "rm -m --dry-run", "rm --dry-run --dry-run=false", "rm --help=false", "-h get rm x --help=false",
		}},
		{Pflag, Never, []string{"-- auth token", "auth -- status token", "auth -n --x status token"}},
		{Getopt, ReadOnly, []string{"get --al", "get -5", "get --color=always --no-all", "rm --dry", "-C sub get -f ../a"}},
		{Getopt, Confirm, []string{"get --wid=3", "get --all=false", "get --fi=../a", "-C .. get", "-C a -C ../.. get"}},
		{Getopt, BuildFence, []string{"rm --dry-run --no-dry-run", "rm --dry-run --no-dry", "rm -ym --dry-run"}},
		{Argparse, ReadOnly, []string{"get --ids a -1 '-b c' --all", "get --ids=--server"}},
		{Argparse, Confirm, []string{"get --ids a --se x", "get -o --server=x", "get -- x"}},
	} {
		for _, grammar := range []Grammar{Cobra, Pflag, Getopt, Argparse} {
			if c.grammar != all && c.grammar != grammar {
				continue
			}
			p, w := testPolicy(t, grammar, testTable, testRules), testWorld(t)
			for _, line := range c.lines {
				if d := decide(t, p, w, line); d.Verdict != c.want || len(d.Reasons) == 0 || (d.Fix != "") != c.want.Stricter(Confirm) {
					t.Errorf("%s: %s: got %s %q %q, want %s", grammar, line, d.Verdict, d.Reasons, d.Fix, c.want)
				}
			}
		}
	}
}

func TestGoFlagsEndAtTheFirstOperand(t *testing.T) {
	p := testPolicy(t, GoFlag, "get: -check -var=", "[{commands: get, unless: -check, effect: writes-file}]")
	for line, want := range map[string]Verdict{
		"get -check .": ReadOnly, "get --check": ReadOnly, "get -var a -check": ReadOnly,
		"get . -check": Confirm, "get -var -check": Confirm, "get -check -check=false": Confirm, "get -chec": Confirm,
	} {
		if got := decide(t, p, testWorld(t), line).Verdict; got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func TestWhatRuns(t *testing.T) {
	p := testPolicy(t, Cobra, testTable, testRules)
	for line, want := range map[string]string{
		"-n x mine y":  "-n x get --yes -o 'a #b' y",
		"one a b":      "get --yes -n a b",
		"rm -y x":      "rm -y x",
		"rm -- x":      "rm --yes -- x",
		"-yn rm a b":   "-yn rm a b",
		"-An get a -h": "-An get a --yes -h",
	} {
		if got := Quote(decide(t, p, testWorld(t), line).Call.With([]string{"--yes"})...); got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func TestRetryJudgesWhatWillRun(t *testing.T) {
	p := testPolicy(t, Cobra, testTable, testRules+"- {when: [args /wide/], retry: [--output=json], hint: It is JSON.}")
	for _, c := range []struct {
		line, runs   string
		onlyRefusals bool
		want         Verdict
	}{
		{"get secret -o wide", "get secret -o wide --output=json", false, ReadOnly},
		{"get secret -o wide -s x", "get secret -o wide -s x --output=json", false, Confirm},
		{"get pods -o wide", "get pods -o wide", false, ReadOnly},
		{"get secret -o name", "get secret -o name", false, Never},
		{"get secret -o wide --", "get secret -o wide --", false, Never},
		{"get secret -o wide --jq env", "get secret -o wide --jq env", false, Never},
		{"get secret -o wide", "get secret -o wide", true, Never},
	} {
		w := testWorld(t)
		w.OnlyRefusals = c.onlyRefusals
		d := decide(t, p, w, c.line)
		hinted := slices.ContainsFunc(d.Rules, func(r *Rule) bool { return r.Hint != "" })
		if runs := strings.Join(d.Call.Argv, " "); d.Verdict != c.want || runs != c.runs || hinted != (runs != c.line) {
			t.Errorf("%s: %s, runs %q, hint %t", c.line, d.Verdict, runs, hinted)
		}
	}
}

func TestSymlinks(t *testing.T) {
	p, w, outside := testPolicy(t, Cobra, testTable, testRules), testWorld(t), t.TempDir()
	for link, to := range map[string]string{
		"out": outside, "in": "dir", "dir/deep/leak": outside, "other/hop": "../dir/deep", "ring/self": ".",
	} {
		path := filepath.Join(w.Workspace, link)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.Symlink(to, path)); err != nil {
			t.Fatal(err)
		}
	}
	for path, want := range map[string]Verdict{
		"out": Confirm, "out/missing/x": Confirm, "out/../x": Confirm, "dir": Confirm, "other": Confirm, "missing/../../x": Confirm,
		"in/missing": ReadOnly, "ring": ReadOnly, w.Workspace + "/x": ReadOnly, w.Workspace + "x": Confirm, os.DevNull: ReadOnly,
	} {
		if got := decide(t, p, w, "get -f "+path).Verdict; got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}

func TestRoomyWorkspaces(t *testing.T) {
	home := World{Workspace: "/home/u", Home: "/home/u"}
	if !home.Holds("/home/u/src/.env") || home.Holds("/home/u/.ssh/id") || (World{Workspace: "/"}).Holds("/etc/shadow") {
		t.Error("a workspace at the home folder or at the root holds too much or too little")
	}
}

func TestLintFindsMistakes(t *testing.T) {
	p := testPolicy(t, Cobra, testTable+"forgotten:\n", testRules+`
- {commands: [gte], effect: ask}
- {commands: [get], when: [--al], effect: ask, matches: [get --all]}
- {commands: [get], when: [--all], effect: ask}
- {commands: [exec], when: [$1 /(/], effect: ask}
`)
	var got []string
	stage := func(s Scene) (World, func(), error) {
		given := func(name string, _ *Call) ([]string, error) { return s.Given[name], nil }
		return World{Workspace: t.TempDir(), Fact: given}, func() {}, nil
	}
	for _, problem := range p.Lint(stage) {
		got = append(got, problem.Error())
	}
	wants := []string{
		"reviewed --fresh", "brand-new: nobody", "forgotten: not classified", `matches "gte"`,
		"option --al", `should match "get --all"`, "needs `matches`", "regexp",
	}
	for _, want := range wants {
		if !slices.ContainsFunc(got, func(problem string) bool { return strings.Contains(problem, want) }) {
			t.Errorf("no problem mentions %q", want)
		}
	}
	if len(got) != len(wants) {
		t.Errorf("got %q", got)
	}
}

func TestSplit(t *testing.T) {
	for line, want := range map[string][2]string{
		`a "b\tc" 'd|e' f\ g #h ""`: {`a 'b\tc' 'd|e' 'f g' '#h' ''`, ""},
		"a \\\n b 'x$y' \"\\$z\" $": {`a b 'x$y' '$z' '$'`, ""},
		`a "$HOME"`:                 {`a '$HOME'`, "$H"},
		"a 2>&1":                    {"a '2>&1'", ">"},
		"a\nb":                      {"a b", "\n"},
	} {
		words, operator, err := Split(line)
		if got := [2]string{Quote(words...), operator}; err != nil || got != want {
			t.Errorf("%q: got %q, %v; want %q", line, got, err, want)
		}
	}
}

func TestTableErrorsNameTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"a:\nb --x": "t:2: want a command's words", "a: x": `t:1: "x" is not an option`,
		"a:\r\n  --x==": "t:2:", "%format 2": "upgrade cligate",
	} {
		if _, err := ParseTable("t", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
