//go:build unix

package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/policy"
)

// casesOf returns the command lines of a pack's verdict cases. They are judged and never run.
func casesOf(t *testing.T, cli string) (lines [][]string) {
	for _, file := range []string{cli + "/cases.jsonl", "testdata/verdicts.jsonl"} {
		text, err := os.ReadFile("../../packs/" + file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			c := parse[struct {
				CLI  string
				Argv []string
			}](t, []byte(line))
			if c.CLI == cli {
				lines = append(lines, c.Argv)
			}
		}
	}
	return lines
}

var withSecrets = map[string][][]string{
	"kubectl": {
		{"create", "secret", "generic", "db", "--from-literal=password=made-up-Xw9Rk4Tz"},
		{"set", "env", "deploy/web", "API_TOKEN=made-up-Xw9Rk4Tz"},
	},
	"helm": {{"upgrade", "web", "stable/web", "--set", "a=b,db.password=made-up-Xw9Rk4Tz"}},
	"aws":  {{"rds", "modify-db-instance", "--db-instance-identifier", "a", "--master-user-password", "made-up-Xw9Rk4Tz"}},
}

// paste reads a line as `cligate grant` does.
func paste(cli *domain.CLI, line string) (ledger.Terms, error) {
	var r domain.GrantRequest
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	scopeFlags(flags, &r)
	words, _, err := policy.Split(line[strings.Index(line, "cligate grant "):]) // a cd before it stays in the workspace
	if err == nil {
		err = flags.Parse(words)
	}
	if err != nil {
		return ledger.Terms{}, err
	}
	r.Words = flags.Args()[len([]string{"cligate", "grant", "CLI"}):]
	terms, err := cli.Terms(r)
	if summary := describe(terms); cli.Mask(summary) != summary {
		err = errors.New("it would store a credential")
	}
	return terms, err
}

func TestEveryGrantLineThatARefusalSuggestsCoversItsCall(t *testing.T) {
	files, _ := filepath.Glob("../../packs/*/cases.jsonl")
	for _, file := range files {
		name := filepath.Base(filepath.Dir(file))
		if name == "tools" {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := inProduction(t)
			g, err := shipped(launch.Options{Dir: c.dir, Env: c.env}).Gate(name)
			c.must(err)
			defer g.Close()
			cli, suggested, ungrantable := g.Declared(g.Workspace.CLIs[0]), 0, 0
			for _, argv := range append(casesOf(t, name), withSecrets[name]...) {
				d, err := cli.Check(argv)
				if err != nil || d.Verdict != policy.Confirm || d.Terminal != "" {
					continue
				}
				call := domain.Call{Decision: d, CLI: cli}
				_, err = call.Preapprove(t.Context(), g.Ledger, ledger.Record{})
				fix := g.Workspace.Refusal(err).Fix
				_, line, found := strings.Cut(fix, "in a terminal: ")
				if !found {
					if !d.Opaque && len(d.Call.Unknown) == 0 && len(d.Readings) == 1 {
						ungrantable++
						t.Logf("%s: %s", policy.Quote(argv...), fix)
					}
					continue
				}
				suggested++
				terms, err := paste(cli, line)
				if err == nil {
					err = call.CoveredBy(terms)
				}
				if err != nil {
					t.Errorf("%s\n%s\n%v", policy.Quote(argv...), line, err)
				}
			}
			t.Logf("%d lines suggested, and none for %d calls that are understood", suggested, ungrantable)
			if ungrantable*10 > suggested {
				t.Error("too many calls get no line")
			}
		})
	}
}

func TestAGrantForACommandThatIsAlsoAGroup(t *testing.T) {
	t.Parallel()
	c := inProduction(t).start("kubectl", "--preapproved", "--no-ask")
	_, line, _ := strings.Cut(c.run("apply", "-f", "db.yaml").Fix, " && ")
	contains(t, c.atTerminal("y", line), "namespace=prod-db", "Granted")
	contains(t, c.run("apply", "-f", "db.yaml").Hint, "under grant")
	contains(t, c.atTerminal("y", "cligate grant kubectl rollout"), "is a group of commands")
}
