package policy

import (
	"slices"
	"strings"
)

// A Call is one reading of a command line.
type Call struct {
	Argv     []string
	Command  *Command
	Given    []Given
	Operands []string
	Unknown  []string // options that the table lacks or that nobody has reviewed
	Stray    bool     // the first operand stands where a command must, and is none
	Dir      string   // the folder that the command works in
	Env      []string // as in [Start]
	Input    *string

	words   []int // where the command words are in Argv
	strayAt int   // where the stray word is
	dashes  int   // how many operands came before "--", or -1
	gap     int   // where in Argv an option can be put without changing how the rest is read
	tangled bool  // it needs more than maxGuesses, so not every reading was made
}

// Given is one use of an option. A flag's value is "true" or "false".
type Given struct {
	Option *Option
	Value  string
}

// Words returns the command's words, and after them the unknown one, if any.
func (c *Call) Words() []string {
	if c.Stray {
		return append(slices.Clip(c.Command.Path), c.Operands[0])
	}
	return c.Command.Path
}

// Values returns what the call gives for the option with this name: every value, or "true" for a flag that ends up on.
func (c *Call) Values(name string) []string {
	o := c.Command.nearest(name)
	return c.values(o, func(given *Option) bool { return given == o }, "true")
}

func (c *Call) values(o *Option, is func(*Option) bool, flagState string) (values []string) {
	if o == nil {
		return nil
	}
	for _, g := range c.Given {
		switch {
		case !is(g.Option):
		case g.Option.Arity != Flag:
			values = append(values, g.Value)
		case g.Value == flagState:
			values = append(values[:0], flagState)
		default:
			values = nil
		}
	}
	return values
}

// With returns Argv with options put after the command words. It leaves out those that are given already.
func (c *Call) With(options []string) []string {
	if len(options) == 0 {
		return c.Argv
	}
	var add []string
	for _, option := range options {
		name, _, _ := strings.Cut(option, "=")
		o := c.Command.option(name)
		given := slices.ContainsFunc(c.Given, func(g Given) bool { return g.Option == o })
		if !strings.HasPrefix(option, "-") || !given && !slices.Contains(c.Unknown, name) && !slices.Contains(add, option) {
			add = append(add, option)
		}
	}
	return slices.Concat(c.Argv[:c.gap], add, c.Argv[c.gap:])
}

// Overriding returns argv with options put after all others, where they count as the last word.
func Overriding(argv, options []string) []string {
	end := slices.Index(argv, "--")
	if end < 0 {
		end = len(argv)
	}
	return slices.Concat(argv[:end], options, argv[end:])
}
