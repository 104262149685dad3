package policy

import (
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"pgregory.net/rapid"
)

// TestMain seeds the property tests. -rapid.seed and -rapid.checks on the command line still win.
func TestMain(m *testing.M) {
	_, _ = flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "5000")
	os.Exit(m.Run())
}

const cobraTable = `
.: --ns,-n=^ --verbose,-v^ --help,-h^
get: --all,-A --out,-o= --dry[=]
set: --local,-l^
set env,e: --key,-k= --all,-A
exec: %stop --tty,-t --out,-o=
`

var cobraWords = []string{
	"get", "set", "env", "e", "exec", "x", "y", "", "-", "--", "-n", "--ns", "--ns=get",
	"-nx", "-n=x", "-v", "-vn", "--verbose=false", "-A", "-Ao", "-Aox",
	"-A=false", "--all", "-o", "--out", "--out=", "--dry", "--dry=none", "-l",
	"--local", "-k", "-Ak", "-t", "-to", "-h", "--help", "--help=false",
}

// realCobra returns what cobra makes of argv, in the form of describe, or "" if it runs nothing.
func realCobra(argv []string, traverse bool) (seen string) {
	var root *cobra.Command
	leaf := func(use string, aliases ...string) *cobra.Command {
		return &cobra.Command{Use: use, Aliases: aliases, Run: func(cmd *cobra.Command, operands []string) {
			var options []string
			cmd.Flags().VisitAll(func(f *pflag.Flag) {
				if value := strings.TrimPrefix(f.Value.String(), "bare"); f.Changed && (value != "false" || f.Value.Type() != "bool") {
					options = append(options, "--"+f.Name+"="+value)
				}
			})
			seen = fmt.Sprintf("%s %q %q", strings.TrimPrefix(cmd.CommandPath(), "cli "), options, operands)
		}}
	}
	root = &cobra.Command{Use: "cli", TraverseChildren: traverse}
	root.PersistentFlags().StringP("ns", "n", "", "")
	root.PersistentFlags().BoolP("verbose", "v", false, "")
	get, set, env, exec := leaf("get"), &cobra.Command{Use: "set"}, leaf("env", "e"), leaf("exec")
	get.Flags().BoolP("all", "A", false, "")
	get.Flags().StringP("out", "o", "", "")
	get.Flags().String("dry", "", "")
	get.Flags().Lookup("dry").NoOptDefVal = "bare"
	set.PersistentFlags().BoolP("local", "l", false, "")
	env.Flags().StringP("key", "k", "", "")
	env.Flags().BoolP("all", "A", false, "")
	exec.Flags().SetInterspersed(false)
	exec.Flags().BoolP("tty", "t", false, "")
	exec.Flags().StringP("out", "o", "", "")
	set.AddCommand(env)
	root.AddCommand(get, set, exec)
	root.SetArgs(append([]string{}, argv...))
	root.SetOut(io.Discard)
	root.SetErr(io.Discard)
	_ = root.Execute() // an error runs nothing
	return seen
}

func describe(call *Call) string {
	var options []string
	for o := range call.Command.Options() {
		if values := call.Values(o.Names[0]); len(values) > 0 {
			options = append(options, o.Names[0]+"="+values[len(values)-1])
		}
	}
	slices.Sort(options)
	return fmt.Sprintf("%s %q %q", call.Command.Name(), options, call.Operands)
}

// Whatever the real cobra and pflag run is one of our readings, unless we ask because we do not know.
func TestAgreesWithCobra(t *testing.T) {
	for grammar, traverse := range map[Grammar]bool{Cobra: false, Pflag: true} {
		p, ran, known := testPolicy(t, grammar, cobraTable, "[]"), 0, 0
		rapid.Check(t, func(t *rapid.T) {
			argv := rapid.SliceOfN(rapid.SampledFrom(cobraWords), 0, 5).Draw(t, "argv")
			for _, word := range rapid.SampledFrom([][]string{{"get"}, {"env", "set"}, {"exec"}}).Draw(t, "command") {
				argv = slices.Insert(argv, rapid.IntRange(0, min(2, len(argv))).Draw(t, "at"), word)
			}
			want := realCobra(argv, traverse)
			if want == "" {
				return
			}
			ran++
			readings, err := p.readings(argv)
			if err != nil {
				t.Fatal(err)
			}
			if traverse && (readings[0].Stray || len(readings[0].Unknown) > 0) {
				return
			}
			known++
			if !slices.ContainsFunc(readings, func(c *Call) bool { return describe(c) == want }) {
				t.Fatalf("%s: cobra runs %s, we read %s", grammar, want, describe(readings[0]))
			}
		})
		if known < ran*3/4 || ran < 500 {
			t.Errorf("%s: cobra ran %d lines and %d were compared, which proves little", grammar, ran, known)
		}
	}
}

func TestQuoteAndSplitAreInverse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.StringOf(rapid.RuneFrom([]rune("ab é'\"\\$|#;`*"))), 1, 4).Draw(t, "words")
		got, operator, err := Split(Quote(words...))
		if err != nil || operator != "" || !slices.Equal(got, words) {
			t.Fatalf("%s: got %q, %q, %v", Quote(words...), got, operator, err)
		}
	})
}

// No line crashes the resolver, an unknown option never runs unasked, and the fence only ever tightens.
func FuzzDecide(f *testing.F) {
	for _, line := range []string{
		"-n rm get -Aoyaml", "rm --dry --no-dry -- x", "--a -- auth token", "one $1 -=", "get --ids a -1 -é", "-C / get -f ../",
	} {
		f.Add(line)
	}
	var policies []*Policy
	for _, grammar := range Grammars {
		policies = append(policies, testPolicy(f, grammar, testTable, testRules))
	}
	fenced := testWorld(f)
	open := fenced
	open.Fence = false
	f.Fuzz(func(t *testing.T, line string) {
		argv := strings.Split(line, " ")
		for _, p := range policies {
			plain, _ := p.Decide(argv, open)
			strict, _ := p.Decide(argv, fenced)
			unknown, _ := p.Decide(append([]string{"--not-in-the-table=1"}, argv...), open)
			onlyTightened := plain.Verdict == strict.Verdict || plain.Verdict == Confirm && strict.Verdict == BuildFence
			if !onlyTightened || unknown.Verdict == ReadOnly {
				t.Errorf("%s: %q is %s, under the fence %s, and with an unknown option %s",
					p.Grammar, argv, plain.Verdict, strict.Verdict, unknown.Verdict)
			}
			plain.Call.With([]string{"--yes"})
		}
	})
}
