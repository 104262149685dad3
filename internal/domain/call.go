package domain

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/cligate/cligate/policy"
)

// A Call is a judged command.
type Call struct {
	policy.Decision
	CLI         *CLI
	Intent      string // that it was made from, if any
	Unsandboxed bool
}

func (c Call) name() string { return c.CLI.Policy.Title(c.Decision) }

// Pairs turns name=value pairs into a map.
func Pairs(pairs []string) map[string]string {
	values := make(map[string]string, len(pairs))
	for _, pair := range pairs {
		name, value, _ := strings.Cut(pair, "=")
		values[name] = value
	}
	return values
}

func (c Call) target() map[string]string { return Pairs(c.CLI.Target(c.Call)) }

// operandsFit reports whether the operands fit one list of globs, as given or in another spelling that the pack knows.
func (c Call) operandsFit(lists ...[]string) bool {
	fit := func(operands []string) bool {
		return slices.ContainsFunc(lists, func(globs []string) bool { return fitInOrder(operands, globs) })
	}
	if fit(c.Call.Operands) {
		return true
	}
	spellings, err := c.CLI.Fact("spellings", c.Call)
	return err == nil && slices.ContainsFunc(spellings, func(spelling string) bool {
		var operands []string
		return json.Unmarshal([]byte(spelling), &operands) == nil && fit(operands)
	})
}

// steers reports whether an option of the call chooses its folder or its target.
func (c Call) steers(o *policy.Option) bool {
	if c.MovesBy(o) {
		return true
	}
	// Another value, and not none: the one that is given may be the default.
	other := *c.Call
	other.Given = slices.DeleteFunc(slices.Clone(other.Given), func(g policy.Given) bool { return g.Option == o })
	if o.Arity != policy.Flag {
		other.Given = append(other.Given, policy.Given{Option: o, Value: strings.Join(c.values(o.Names[0]), "") + "-other"})
	}
	return !slices.Equal(c.CLI.Target(c.Call), c.CLI.Target(&other))
}

// steering returns each use of the options that steer the call.
func (c Call) steering() (uses []policy.Given) {
	for _, o := range c.options() {
		if !c.steers(o) {
			continue
		}
		for _, g := range c.Call.Given {
			if g.Option == o {
				uses = append(uses, g)
			}
		}
	}
	return uses
}

// options returns each option of the call once.
func (c Call) options() (options []*policy.Option) {
	for _, g := range c.Call.Given {
		if !slices.Contains(options, g.Option) {
			options = append(options, g.Option)
		}
	}
	return options
}

// values returns every value that the call gives an option, those that a later one overrides too.
func (c Call) values(name string) (values []string) {
	for _, g := range c.Call.Given {
		if slices.Contains(g.Option.Names, name) {
			values = append(values, g.Value)
		}
	}
	return values
}

// named reads NAME or NAME=VALUE, where NAME is an option of the call's command.
func (c Call) named(pair string) (o *policy.Option, value string, hasValue bool, err error) {
	name, value, hasValue := strings.Cut(pair, "=")
	o = c.CLI.option(c.Call.Words(), name)
	if o == nil {
		err = fmt.Errorf("%s has no option %q", c.name(), name)
	}
	return o, value, hasValue, err
}
