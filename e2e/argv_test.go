//go:build real && linux

package e2e

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/testbed"
	"github.com/cligate/cligate/packs"
	"github.com/cligate/cligate/policy"
)

// A list is a pattern and what goes with it. Of several lists, the first that matches counts.
type list []string

// A vocabulary holds what a table lacks to make command lines that get somewhere.
type vocabulary struct {
	operands []list // a command pattern, and ways to go on from it; by default none
	values   []list // a regexp of option names, and values; by default 1
	skip     string // a regexp of lines that must never run
	sample   int    // how many lines of each kind run, unless $CLIGATE_TEST_ALL is set
}

// A generator makes the command lines that cligate judges read-only.
type generator struct {
	vocabulary
	t        *testing.T
	policy   *policy.Policy
	random   *rand.Rand
	readOnly func(argv []string) bool
}

func newGenerator(t *testing.T, bed *testbed.Bed, cli string, v vocabulary) *generator {
	p, err := pack.Library{Shipped: packs.FS}.Load(cli)
	must(t, err)
	_, input, output := start(t, bed, "check", "--stdin")
	questions, answers := json.NewEncoder(input), json.NewDecoder(output)
	skip := regexp.MustCompile(`install-autocomplete|(?:^|\s)--web\b|^(?:` + v.skip + `)$`)
	return &generator{v, t, p.Policy, rand.New(rand.NewPCG(1, 2)), func(argv []string) bool {
		if len(argv) == 0 || skip.MatchString(strings.Join(argv, " ")) {
			return false
		}
		var decision struct{ Verdict, Error string }
		must(t, questions.Encode(object{"cli": cli, "argv": argv}))
		must(t, answers.Decode(&decision))
		if decision.Error != "" {
			t.Fatalf("%q: %s", argv, decision.Error)
		}
		return decision.Verdict == "read-only"
	}}
}

// lines returns every read, and every call that one option turns into a read.
// It adds a sample of the reads with one of their own options, and one of those with a further option, such as a dry run's.
func (g *generator) lines() [][]string {
	commands, err := g.policy.Commands()
	must(g.t, err)
	var plain, varied, further [][]string
	for _, command := range commands {
		var own, inherited [][]string
		for option := range command.Options() {
			if option.Inherited && len(command.Path) > 0 || slices.Contains(option.Names, "--help") {
				inherited = append(inherited, g.uses(option)...)
			} else {
				own = append(own, g.uses(option)...)
			}
		}
		for _, form := range g.forms(command) {
			with := func(options ...[]string) []string {
				return slices.Concat(command.Path, slices.Concat(options...), words(g.t, form))
			}
			switches := [][]string{nil}
			if !g.readOnly(with()) {
				switches = slices.DeleteFunc(slices.Concat(own, inherited), func(use []string) bool { return !g.readOnly(with(use)) })
			}
			for _, last := range switches {
				if isHelp(last) { // every command has it, and it is the same code each time
					further = append(further, with(last))
					continue
				}
				plain = append(plain, with(last))
				// The option goes first: if the table is wrong about its value, it swallows the dry run.
				for i, use := range slices.Concat(own, sample(g.random, inherited, 2)) {
					switch argv := with(use, last); {
					case !g.readOnly(argv):
					case last == nil && i < len(own):
						varied = append(varied, argv)
					default:
						further = append(further, argv)
					}
				}
			}
		}
	}
	g.t.Logf("generated %d plain lines, %d with an own option and %d with a further one", len(plain), len(varied), len(further))
	return slices.Concat(plain, g.some(varied), g.some(further))
}

func isHelp(use []string) bool {
	return len(use) == 1 && slices.Contains([]string{"help", "h", "version", "v"}, strings.TrimLeft(use[0], "-"))
}

func (g *generator) forms(command *policy.Command) []string {
	for _, l := range g.operands {
		if policy.Match(l[0], command.Path) {
			return l[1:]
		}
	}
	return []string{""}
}

// uses returns the ways to give an option.
func (g *generator) uses(option *policy.Option) (uses [][]string) {
	name := option.Names[0]
	if option.Arity == policy.Flag || option.Arity == policy.Optional {
		uses = append(uses, []string{strings.Replace(option.Names[g.random.IntN(len(option.Names))], "#", "1", 1)})
	}
	for _, value := range g.valuesOf(name) {
		switch {
		case option.Arity == policy.Flag:
		case option.Arity != policy.Optional:
			uses = append(uses, []string{option.Names[g.random.IntN(len(option.Names))], value})
		case len(name) == 2:
			uses = append(uses, []string{name + value})
		default:
			uses = append(uses, []string{name + "=" + value})
		}
	}
	return uses
}

func (g *generator) valuesOf(option string) []string {
	for _, l := range g.values {
		if regexp.MustCompile("^-+(?:" + l[0] + ")$").MatchString(option) {
			return l[1:]
		}
	}
	return []string{"1"}
}

func (g *generator) some(lines [][]string) [][]string {
	if os.Getenv("CLIGATE_TEST_ALL") != "" {
		return lines
	}
	return sample(g.random, lines, g.sample)
}

func sample[T any](random *rand.Rand, all []T, n int) (some []T) {
	for _, i := range random.Perm(len(all))[:min(n, len(all))] {
		some = append(some, all[i])
	}
	return some
}
