package embed_test

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate"
	"github.com/cligate/cligate/internal/embed"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/policy"
)

// tree returns a CLI with one of each kind of command and flag.
func tree() *cobra.Command {
	root := &cobra.Command{Use: "my-cli", Version: "1"}
	add := func(parent *cobra.Command, name string, effects ...cligate.Effect) *cobra.Command {
		cmd := &cobra.Command{Use: name, Run: func(cmd *cobra.Command, _ []string) { cmd.Annotations["ran"] = "yes" }}
		cligate.Mark(cmd, effects...)
		parent.AddCommand(cmd)
		return cmd
	}
	root.PersistentFlags().BoolP("dry-run", "n", false, "")
	cligate.MarkFlag(root, "dry-run", cligate.DryRun)
	root.PersistentFlags().String("server", "", "")
	cligate.MarkFlag(root, "server", cligate.Redirects)
	root.Flags().String("limit", "", "")
	cligate.MarkFlag(root, "limit", cligate.WritesFile)

	get := add(root, "get", cligate.ReadOnly)
	get.Aliases = []string{"show"}
	get.Flags().StringP("limit", "l", "", "")
	get.Flags().CountP("verbose", "v", "")
	get.Flags().Bool("redact", true, "")
	get.Flags().Bool("purge", false, "")
	get.Flags().String("new", "", "")
	get.Flags().StringSlice("from", nil, "")
	cligate.MarkFlag(get, "limit", cligate.ReadOnly)
	cligate.MarkFlag(get, "verbose", cligate.ReadOnly)
	cligate.MarkFlag(get, "redact", cligate.PrintsSecret("Leave it on."))
	cligate.MarkFlag(get, "from", cligate.ReadsFile)
	add(get, "rid", cligate.Irreversible)

	deploy := add(root, "deploy", cligate.Fenced("Use --dry-run."))
	deploy.Flags().String("note", "", "")
	cligate.MarkFlag(deploy, "note", cligate.ReadOnly)
	deploy.Flags().String("new", "", "")
	add(deploy, "status", cligate.ReadOnly)

	secret := &cobra.Command{Use: "secret"}
	cligate.Mark(secret, cligate.PrintsSecret("Use its name."), cligate.ReadOnly)
	root.AddCommand(secret)
	add(secret, "get")

	cat := add(root, "cat", cligate.ReadOnly)
	add(cat, "raw", cligate.ReadOnly)
	cligate.MarkOperands(cat, `master(key)?|keys/ .*`, cligate.PrintsSecret("List the keys."))
	cligate.MarkOperands(cat, `(.*)\.json`, cligate.ReadsFile)
	cligate.MarkOperands(cat, `queue`, cligate.Irreversible)
	root.PersistentFlags().Bool("no-lock", false, "")
	cligate.MarkFlag(root, "no-lock", cligate.AddedToReads)

	add(add(root, "unmarked"), "below")
	add(root, "exec", cligate.ChangesRemote).Flags().SetInterspersed(false)
	raw := add(root, "raw", cligate.ChangesRemote)
	raw.DisableFlagParsing = true
	raw.Flags().Bool("reveal", false, "")
	cligate.MarkFlag(raw, "reveal", cligate.PrintsSecret("Leave it out."))

	add(deploy, "rollback", cligate.ChangesRemote)
	add(add(root, "token", cligate.PrintsSecret("Leave it out.")), "show", cligate.ReadOnly)
	add(root, "destroy", cligate.Irreversible).Aliases = []string{"d"}
	add(root, "display", cligate.ReadOnly).Aliases = []string{"d"}
	root.InitDefaultHelpCmd()
	root.SetOut(io.Discard)
	root.SetErr(io.Discard)
	return root
}

func judge(t *testing.T, root *cobra.Command, parsed bool, argv []string) policy.Verdict {
	t.Helper()
	p, err := pack.Library{Live: embed.Live(root, parsed)}.Load(root.Name())
	if err != nil {
		t.Fatal(err)
	}
	d, err := p.Policy.Decide(argv, policy.World{Workspace: t.TempDir(), Fence: true})
	if err != nil {
		t.Fatal(err)
	}
	return d.Verdict
}

func TestVerdicts(t *testing.T) {
	for want, lines := range map[policy.Verdict][]string{
		policy.ReadOnly: {
			"", "--version", "help deploy", "get", "show x -vv -l 3", "get -l --purge", "get --purge=false", "get --from a,b",
			"deploy -n", "-n deploy", "deploy --new x --help", "deploy status", "secret", "secret get -h", "exec --help", "exec -n x",
			"cat config", "cat masterkeys", "cat a.json /etc/hosts", "cat masterkey --help", "get masterkey", "get --no-lock",
		},
		policy.Confirm: {
			"unmarked", "unmarked x", "unmarked below", "get --purge", "get -v --purge",
			"get --new=", "get --server x", "get --from a,/etc/hosts",
			"get rid", "get --nope", "deploy -n --new x", "exec x --help", "exec x --dry-run", "raw --help", "raw --dry-run", "d",
			"cat /etc/a.json", "cat queue", "get --no-lock=false", "get --no-lock --no-lock=0", "unmarked --no-lock",
		},
		policy.BuildFence: {
			"deploy", "deploy --note --dry-run", "deploy -- --dry-run", "deploy -n --dry-run=false", "deploy --help=false",
			"plugin", "deploy rollback",
		},
		policy.Never: {
			"secret get", "secret get -n", "get --redact=false", "token show", "raw x --reveal",
			"cat masterkey", "cat x MasterKey", "cat -- master", "cat -n masterkey", "cat --nope masterkey", "cat raw masterkey",
		},
	} {
		for _, line := range lines {
			if got := judge(t, tree(), false, strings.Fields(line)); got != want {
				t.Errorf("%q: got %s, want %s", line, got, want)
			}
		}
	}
}

func TestAnOperandMayHoldAnything(t *testing.T) {
	if got := judge(t, tree(), false, []string{"cat", "keys/ a\nb"}); got != policy.Never {
		t.Errorf("got %s", got)
	}
}

// Where cobra reads a line in a way that the table cannot know, the server must not take it for a read,
// and the CLI's own check must be exact.
func TestLooseParsing(t *testing.T) {
	cobra.EnablePrefixMatching = true
	defer func() { cobra.EnablePrefixMatching = false }()
	for line, want := range map[string]policy.Verdict{
		"get ri": policy.Confirm, "dep x": policy.BuildFence, "dep -n --new=1": policy.Confirm, "sec g": policy.Never,
		"--limit f get": policy.Confirm, "get x --redact=false": policy.Never, "ca masterkey": policy.Never,
	} {
		build := func() *cobra.Command {
			root := tree()
			root.TraverseChildren = true
			return root
		}
		if got := judge(t, build(), false, strings.Fields(line)); got == policy.ReadOnly {
			t.Errorf("the server takes %q for a read", line)
		}
		root := build()
		root.SetArgs(strings.Fields(line))
		if err := root.Execute(); err != nil {
			t.Fatal(err)
		}
		argv := embed.Parsed(embed.Called(root))
		got := judge(t, root, true, argv)
		if got.Stricter(policy.Confirm) != want.Stricter(policy.Confirm) || want != policy.Confirm && got != want {
			t.Errorf("%q, parsed as %q: got %s, want %s", line, argv, got, want)
		}
	}
}

func TestAWrongMarkPanics(t *testing.T) {
	for cause, mark := range map[string]func(root *cobra.Command){
		"does not define": func(root *cobra.Command) { cligate.MarkFlag(root, "typo", cligate.ReadOnly) },
		"need a boolean":  func(root *cobra.Command) { cligate.MarkFlag(root, "server", cligate.DryRun) },
		"are for a flag":  func(root *cobra.Command) { cligate.Mark(root, cligate.Yes) },
		"missing closing": func(root *cobra.Command) { cligate.MarkOperands(root, "(", cligate.WritesFile) },
		"can only make":   func(root *cobra.Command) { cligate.MarkOperands(root, "a", cligate.ReadOnly) },
		"is empty":        func(root *cobra.Command) { cligate.Mark(root, cligate.Effect{}) },
		"already has":     func(root *cobra.Command) { cligate.Add(root, cligate.Options{}); cligate.Add(root, cligate.Options{}) },
		"needs the root":  func(root *cobra.Command) { cligate.Add(root.Commands()[0], cligate.Options{}) },
	} {
		func() {
			defer func() {
				if said, _ := recover().(string); !strings.Contains(said, cause) {
					t.Errorf("%s: got %q", cause, said)
				}
			}()
			mark(tree())
		}()
	}
}

// Whatever the server takes for a read, cobra must run as one.
func TestCobraAgreesOnEveryRead(t *testing.T) {
	words := strings.Fields(`get show rid deploy status secret token unmarked below exec raw help cat master d x
		-- - -n -v -vn -nv -l -vl -ln -h --help --version
		--dry-run --dry-run=false --limit --limit=1 --purge --server --note --new --redact=false --verbose --no-lock=false`)
	for _, traverse := range []bool{false, true} {
		build := func() *cobra.Command {
			root := tree()
			root.TraverseChildren = traverse
			return root
		}
		p, err := pack.Library{Live: embed.Live(build(), false)}.Load("my-cli")
		if err != nil {
			t.Fatal(err)
		}
		world, random, reads := policy.World{Workspace: t.TempDir()}, rand.New(rand.NewPCG(1, 2)), 0
		for range 20000 {
			argv := make([]string, 1+random.IntN(5))
			for i := range argv {
				argv[i] = words[random.IntN(len(words))]
			}
			if d, err := p.Policy.Decide(argv, world); err != nil {
				t.Fatal(err)
			} else if d.Verdict != policy.ReadOnly {
				continue
			}
			root := build()
			root.SetArgs(argv)
			if cmd, _ := root.ExecuteC(); cmd.Annotations["ran"] != "" {
				reads++
				if got := judge(t, root, true, embed.Parsed(cmd)); got != policy.ReadOnly {
					t.Fatalf("traverse=%v: %q is taken for a read, but cobra runs %q, which is %s", traverse, argv, embed.Parsed(cmd), got)
				}
			}
		}
		if reads < 100 {
			t.Errorf("only %d reads ran", reads)
		}
	}
}
