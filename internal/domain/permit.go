package domain

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/policy"
)

// A Permit lets some calls through.
type Permit struct {
	Commands     policy.Many[string]            `yaml:"commands"`
	Intents      policy.Many[string]            `yaml:"intents"`
	Operands     policy.Many[string]            `yaml:"operands"`
	Options      policy.Many[string]            `yaml:"options"`
	Target       map[string]policy.Many[string] `yaml:"target"`
	Effects      policy.Many[string]            `yaml:"effects"`
	Irreversible bool                           `yaml:"irreversible"`
	Run          Mode                           `yaml:"run"`
	Approvers    string                         `yaml:"approvers"` // a group, of which someone other than the caller must approve each call

	Place `yaml:"-"`

	reversible bool // it is about what the pack marks so, and names no command
}

// UnmarshalYAML implements yaml.Unmarshaler, to learn the line.
func (p *Permit) UnmarshalYAML(node *yaml.Node) error {
	type permit Permit
	return load(node, (*permit)(p), &p.Place)
}

func (p Permit) prepare(cli *CLI, role *Role) error {
	t := p.terms()
	err := cmp.Or(policy.CheckGlobs(t.Operands...), checkGlobMap(t.Target), checkGlobMap(t.Allow))
	if !slices.Contains([]Mode{"", Ask, Unasked, Preapproved}, p.Run) {
		err = fmt.Errorf("`run` is ask, unasked or preapproved, not %q", p.Run)
	} else if p.Approvers != "" && p.Run != "" {
		err = errors.New("give either `run` or `approvers`")
	} else if (len(p.Commands) == 0) == (len(p.Intents) == 0) {
		err = errors.New("it needs either `commands` or `intents`")
	}
	for _, name := range p.Intents {
		if !slices.ContainsFunc(cli.Intents, func(i Intent) bool { return i.Name == name && role.trusts(i.Place) }) {
			err = fmt.Errorf("%s has no intent %q", cli.Policy.Name, name)
		}
	}
	for _, effect := range p.Effects {
		if !slices.Contains(policy.Effects, policy.Effect(effect)) {
			err = fmt.Errorf("%q is not an effect; use one of %v", effect, policy.Effects)
		}
	}
	delete(t.Allow, anyOption)
	options := slices.Sorted(maps.Keys(t.Allow))
	if i := slices.IndexFunc(options, func(name string) bool { return !strings.HasPrefix(name, "-") }); i >= 0 {
		err = fmt.Errorf("write the option %q with its dashes", options[i])
	}
	if err != nil || len(p.Commands) == 0 {
		return p.blame("permit", err)
	}
	return cli.lint(p.Place, p.Commands, options)
}

// mode says what a call needs. An approval is a grant for that one call.
func (p Permit) mode() Mode {
	if p.Approvers != "" {
		return Preapproved
	}
	return cmp.Or(p.Run, Ask)
}

func (p Permit) terms() ledger.Terms {
	t := ledger.Terms{
		Operands: p.Operands, Target: globMap(p.Target), Effects: p.Effects, Irreversible: p.Irreversible,
		Allow: map[string][]string{},
	}
	// An option such as --all gets around a limit on operands, so with one the options must be named.
	if p.Options == nil && (p.Operands == nil || len(p.Intents) > 0) {
		t.Allow[anyOption] = []string{"*"}
	}
	for _, option := range p.Options {
		name, list, ok := strings.Cut(option, "=")
		if !ok {
			list = "*"
		}
		t.Allow[name] = append(t.Allow[name], splitGlobs(list)...)
	}
	return t
}

func (p Permit) about(c Call) bool {
	if p.reversible {
		return c.Reversible()
	}
	return slices.Contains(p.Intents, c.Intent) || policy.MatchAny(p.Commands, c.Call.Words())
}

func (p Permit) outside(c Call) *ledger.Denial {
	if len(p.Intents) > 0 { // the user wrote these words, so the pack need not know them
		known := *c.Call
		known.Unknown = nil
		c.Call, c.Opaque, c.Readings = &known, false, nil
	}
	return c.outside(p.terms())
}
