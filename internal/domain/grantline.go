package domain

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/policy"
	"github.com/cligate/cligate/redact"
)

// GrantLine returns the `cligate grant` command that covers this call, once and for this caller, and as little else as it can.
// It tries the line first, and fails if that would not cover the call.
func (c Call) GrantLine() (string, error) {
	r := c.grantRequest()
	t, err := c.CLI.Terms(r)
	if err != nil {
		return "", err
	}
	target := c.target()
	for _, name := range slices.Sorted(maps.Keys(t.Target)) {
		if _, has := target[name]; !has { // the terminal's target has a part that the call's lacks
			r.Target = append(r.Target, name+"=")
			t.Target[name] = []string{""}
		}
	}
	line := r.line(c.CLI.Policy.Name)
	if t.Dir != "" && !slices.ContainsFunc(c.options(), c.MovesBy) {
		t.Dir = c.Call.Dir
		line = policy.Quote("cd", c.Call.Dir) + " && " + line
	}
	return line, c.CoveredBy(t)
}

// CoveredBy says why a new grant on these terms would not cover the call, or returns nil.
func (c Call) CoveredBy(t ledger.Terms) error {
	if t.Command != c.Command {
		return errors.New("its words name another command")
	}
	if denial := cmp.Or(c.CLI.notFor(t), c.outside(c.boundTarget(t))); denial != nil {
		return denial
	}
	if _, denial := c.measure(ledger.Grant{Terms: t}); denial != nil {
		return denial
	}
	return nil
}

func (c Call) grantRequest() GrantRequest {
	r := GrantRequest{
		Words: c.Call.Words(), NoOperands: len(c.Call.Operands) == 0, Irreversible: c.Irreversible,
		Users: []string{policy.QuoteGlob(c.CLI.Caller.Name)}, Once: true,
	}
	for _, operand := range c.Call.Operands {
		r.Operands = append(r.Operands, c.glob("", operand))
	}
	// Any option may be the cause of an unusual effect, and a grant takes its effects from those that it names.
	usual := len(c.UnusualEffects()) == 0
	for _, o := range c.options() {
		name, values := strings.TrimLeft(o.Names[0], "-"), c.values(o.Names[0])
		if c.CLI.option(c.Call.Words(), name) != o {
			name = o.Names[0]
		}
		_, notNumber := ledger.ParseAmount(values[0])
		for i, value := range values {
			values[i] = c.glob(o.Names[0]+"=", value)
		}
		switch {
		case usual && c.harmless(o) && !c.MovesBy(o):
		case notNumber == nil && len(values) == 1 && o.Arity != policy.Flag && values[0] != "**" && !c.Worsens(o):
			r.Max = append(r.Max, name+"="+values[0])
		default:
			r.Allow = append(r.Allow, name+"="+strings.Join(values, ","))
		}
	}
	for _, pair := range c.CLI.Target(c.Call) {
		r.Target = append(r.Target, c.glob("", pair))
	}
	return r
}

// glob returns the glob for a value that stands after a label. A secret in it becomes a wildcard, since neither
// a refusal nor the ledger may hold one.
func (c Call) glob(label, value string) string {
	masked := strings.TrimPrefix(c.CLI.Mask(label+value), label)
	return strings.ReplaceAll(policy.QuoteGlob(masked), redact.Mask, "**")
}

func (r GrantRequest) line(cli string) string {
	words := append([]string{"cligate", "grant", cli}, r.Words...)
	add := func(flag string, values []string) {
		for _, value := range values {
			words = append(words, flag, value)
		}
	}
	add("--operand", r.Operands)
	if r.NoOperands {
		words = append(words, "--no-operands")
	}
	add("--max", r.Max)
	add("--allow", r.Allow)
	add("--target", r.Target)
	if r.Irreversible {
		words = append(words, "--irreversible")
	}
	add("--user", r.Users)
	if r.Once {
		words = append(words, "--once")
	}
	return policy.Quote(words...)
}
