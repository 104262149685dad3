package domain

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/policy"
)

// A CLI is a program as the domain sees it.
type CLI struct {
	Declarations
	Policy *policy.Policy
	Caller ledger.Person

	// Cosmetic names the options that need no naming in a grant or a permit.
	Cosmetic []string
	// Check judges a command line.
	Check func(argv []string) (policy.Decision, error)
	// Target returns where a call would go, as name=value pairs.
	Target func(*policy.Call) []string
	// Mask masks the secrets in a text.
	Mask func(string) string
	// Fact returns the values of one of the pack's facts, or none if it has no such fact.
	Fact func(name string, call *policy.Call) ([]string, error)
	// Read runs a command if it is a read, and returns its redacted output. With asAgent, the role applies.
	Read func(ctx context.Context, argv []string, asAgent bool) (string, error)
}

// option finds an option that a command accepts, or that stands ahead of it. The dashes may be left out.
func (cli *CLI) option(words []string, name string) *policy.Option {
	for n := len(words); n >= 0; n-- {
		if command, _ := cli.Policy.Find(words[:n]...); command != nil {
			for o := range command.Options() {
				if slices.ContainsFunc(o.Names, func(known string) bool { return known == name || strings.TrimLeft(known, "-") == name }) {
					return o
				}
			}
		}
	}
	return nil
}

// global reports whether an option is the program's own, and not a command's.
func (cli *CLI) global(o *policy.Option) bool {
	root, _ := cli.Policy.Find() // the option came from its table
	return slices.Contains(slices.Collect(root.Options()), o)
}

// lint checks that the CLI has these commands and options.
func (cli *CLI) lint(at Place, commands, options []string) error {
	rule := &policy.Rule{Commands: commands, When: options, Effect: policy.Many[policy.Effect]{policy.Ask}, File: at.File, Line: at.Line}
	if err := rule.Validate(); err != nil {
		return err
	}
	return cli.Policy.LintNames([]*policy.Rule{rule})
}

// with returns argv with the options, each where the CLI takes it. Those that argv gives already are left out.
func (cli *CLI) with(argv []string, options []policy.Given) ([]string, error) {
	call, err := cli.Policy.Resolve(argv)
	if err != nil {
		return nil, err
	}
	var ahead, after []string
	var between []policy.Given
	for _, g := range options {
		switch name := g.Option.Names[0]; {
		case len(call.Values(name)) > 0:
		case cli.global(g.Option):
			ahead = append(ahead, cli.spell(g)...)
		case accepts(call.Command, name):
			after = append(after, cli.spell(g)...)
		default:
			between = append(between, g)
		}
	}
	argv = append(ahead, call.With(after)...)
	for _, g := range between {
		at := cli.afterOwner(argv, g.Option.Names[0])
		if at < 0 {
			return nil, fmt.Errorf("%s %s does not take %s", cli.Policy.Name, call.Command.Name(), g.Option.Names[0])
		}
		argv = slices.Insert(slices.Clone(argv), at, cli.spell(g)...)
	}
	return argv, nil
}

// afterOwner returns the place after the first command word that takes an option, as compose does --file, or -1.
func (cli *CLI) afterOwner(argv []string, name string) int {
	for at := range argv {
		if call, err := cli.Policy.Resolve(argv[:at]); err == nil && accepts(call.Command, name) {
			return at
		}
	}
	return -1
}

func accepts(c *policy.Command, name string) bool {
	return slices.ContainsFunc(slices.Collect(c.Options()), func(o *policy.Option) bool { return o.Names[0] == name })
}

// spell writes one use of an option as the CLI's grammar takes it.
func (cli *CLI) spell(g policy.Given) []string {
	switch name := g.Option.Names[0]; {
	case g.Option.Arity == policy.Flag && g.Value == "false":
		return nil
	case name == "-#":
		return []string{"-" + g.Value}
	case g.Option.Arity == policy.Flag:
		return []string{name}
	case cli.Policy.Grammar == policy.Relay: // which joins no value to its option
		return []string{name, g.Value}
	case strings.HasPrefix(name, "--") || cli.Policy.Grammar == policy.GoFlag:
		return []string{name + "=" + g.Value}
	case g.Option.Arity == policy.Optional:
		return []string{name + g.Value}
	default:
		return []string{name, g.Value}
	}
}
