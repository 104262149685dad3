//go:build real

package generate

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/policy"
)

// shipped returns the installed program of a shipped pack.
func shipped(t *testing.T, name string) Options {
	o := program(t, name)
	o.Pack = os.DirFS(filepath.Join("../../packs", name))
	return o
}

// withPlugins installs the plugins that a table was generated with, where the program looks for them.
func withPlugins(t *testing.T, o Options, plugins ...string) Options {
	dir := filepath.Join(o.Dir, "cli-plugins")
	must(t, os.MkdirAll(dir, 0o755))
	for _, name := range plugins {
		path, err := exec.LookPath(name)
		must(t, err)
		must(t, os.Symlink(path, filepath.Join(dir, name)))
	}
	return o
}

func installed(t *testing.T, name string) Options {
	if name == "docker" {
		return withPlugins(t, shipped(t, name), "docker-compose", "docker-buildx")
	}
	return shipped(t, name)
}

func TestRealProgramsHaveNothingThatTheTablesLack(t *testing.T) {
	for _, name := range []string{"aws", "docker", "gh", "git", "helm", "kubectl", "terraform", "tofu"} {
		t.Run(name, func(t *testing.T) {
			missing, err := Missing(t.Context(), installed(t, name))
			if err != nil || missing != nil {
				t.Errorf("%v\n%s", err, strings.Join(missing, "\n"))
			}
		})
	}
}

// Generating probes the options that take a value. This asks the parser about the others:
// every tenth, or all with $CLIGATE_TEST_ALL.
func TestRealFlagsNeedNoValue(t *testing.T) {
	for _, name := range []string{"docker", "gh", "helm", "kubectl"} {
		t.Run(name, func(t *testing.T) {
			o := installed(t, name)
			table, err := loadTable(o.Pack)
			must(t, err)
			flags, checked := 0, 0
			for _, e := range table.entries {
				if e.Name() == "copilot" { // hands its arguments to a program that it downloads
					continue
				}
				for _, option := range e.Options {
					if option.Arity == policy.Value {
						continue
					}
					flags++
					if flags%10 != 0 && os.Getenv("CLIGATE_TEST_ALL") == "" {
						continue
					}
					output, _, err := o.Run(t.Context(), append(slices.Clone(e.Path), "--help", option.Names[0])...)
					must(t, err)
					checked++
					if strings.Contains(output, "needs an argument") || strings.Contains(output, "unknown flag") {
						t.Errorf("%s: %s: %.80s", e.Name(), option, output)
					}
				}
			}
			t.Log(checked, "options checked")
			if checked == 0 {
				t.Error("the table has no flags")
			}
		})
	}
}

func TestSummariesOfRealPrograms(t *testing.T) {
	for name, want := range map[string][2]string{
		"aws": {"s3api list-buckets", "buckets"}, "helm": {"repo add", "repository"}, "tofu": {"state mv", "Move"},
	} {
		summaries, err := Summaries(t.Context(), installed(t, name))
		t.Log(name, len(summaries))
		if err != nil || !strings.Contains(summaries[want[0]], want[1]) {
			t.Errorf("%s %s: %q, %v", name, want[0], summaries[want[0]], err)
		}
	}
}

func TestDraftsOfRealPrograms(t *testing.T) {
	for _, c := range []struct {
		cli, grammar    string
		lines           []string
		reads, notReads []string
		irreversible    string
	}{
		{
			cli: "etcdctl", grammar: "cobra",
			lines:        []string{"endpoint: --cluster^", "member add: --learner --peer-urls="},
			reads:        []string{"get", "member list", "endpoint health"},
			notReads:     []string{"put", "del", "txn", "watch", "defrag", "snapshot save", "check perf"},
			irreversible: "member remove",
		},
		{
			cli: "npm", grammar: "pflag",
			lines:        []string{"ping: --registry=", "config get:"},
			reads:        []string{"ls", "view", "config get"},
			notReads:     []string{"install", "publish", "version", "audit", "config", "config set", "token create"},
			irreversible: "unpublish",
		},
	} {
		t.Run(c.cli, func(t *testing.T) {
			o := program(t, c.cli)
			wantLines(t, unmarked(generated(t, o)), c.lines...)
			pack, rules := drafted(t, o.Dir)
			if !pack.Draft || pack.Grammar != c.grammar || !rules[c.irreversible].Irreversible {
				t.Errorf("pack %+v, and for %s %+v", pack, c.irreversible, rules[c.irreversible])
			}
			for _, command := range slices.Concat(c.reads, c.notReads) {
				read := slices.Contains(c.reads, command)
				if slices.Contains(pack.Reads, command) != read || (rules[command].Effect == "") != read {
					t.Errorf("%s: want read = %v; its rule is %+v", command, read, rules[command])
				}
			}
		})
	}
}
