package facts

import (
	"encoding/csv"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/policy"
)

// ofCall returns a part of the call, and notes it, so that the result is kept only for calls with the same.
func (s *Scope) ofCall(part func(*policy.Call) []string) []string {
	q := question{part: part}
	q.answer = q.ask(s.call)
	s.result.asked = append(s.result.asked, q)
	return slices.Clone(q.answer)
}

// Command returns the call's command words. Without a call, it and the next three give nothing.
func (s *Scope) Command() []string {
	words := s.ofCall((*policy.Call).Words)
	if s.Standalone() && s.call != nil {
		return slices.Insert(words, 0, s.set.Under)
	}
	return words
}

// Standalone reports whether the program is only one command of the CLI. Command has that word, but a probe must leave it out.
func (s *Scope) Standalone() bool { return s.set.Under != "" }

// Is reports whether the call's command matches one of the patterns.
func (s *Scope) Is(patterns ...string) bool { return policy.MatchAny(patterns, s.Command()) }

// Operands returns the call's operands.
func (s *Scope) Operands() []string {
	return s.ofCall(func(c *policy.Call) []string { return c.Operands })
}

// Input returns the call's standard input. A name for that, such as "-", is also what Read gives it for.
func (s *Scope) Input() (text string, given bool) {
	input := s.ofCall(func(c *policy.Call) []string {
		if c.Input == nil {
			return nil
		}
		return []string{*c.Input}
	})
	return strings.Join(input, ""), len(input) > 0
}

// Option returns each value that the call gives for an option.
func (s *Scope) Option(name string) []string {
	return s.ofCall(func(c *policy.Call) []string { return c.Values(name) })
}

// Last returns the last value of an option, or "".
func (s *Scope) Last(name string) string {
	if values := s.Option(name); len(values) > 0 {
		return values[len(values)-1]
	}
	return ""
}

// ArgvWith returns the call's arguments with more options after the command words.
func (s *Scope) ArgvWith(options ...string) []string {
	return s.ofCall(func(c *policy.Call) []string { return c.With(options) })
}

// Forward returns the call's values for some options as --name=value, for a probe.
func (s *Scope) Forward(names ...string) (args []string) {
	for _, name := range names {
		for _, value := range s.Option(name) {
			args = append(args, name+"="+value)
		}
	}
	return args
}

// Given returns the call's options in their order, for a CLI to which that matters.
func (s *Scope) Given() []policy.Given {
	s.ofCall(func(c *policy.Call) (words []string) {
		for _, given := range c.Given {
			words = append(words, given.Option.Names[0], given.Value)
		}
		return words
	})
	if s.call == nil {
		return nil
	}
	return slices.Clone(s.call.Given)
}

// Unknown returns the call's options that the table lacks.
func (s *Scope) Unknown() []string {
	return s.ofCall(func(c *policy.Call) []string { return c.Unknown })
}

// Inherited is Getenv without the variables that the call's line sets. It gives what the user has chosen.
func (s *Scope) Inherited(name string) string {
	env := s.set.Env
	prefixes := s.prefixes()
	if before := len(env) - len(prefixes); before >= 0 && slices.Equal(env[before:], prefixes) {
		env = env[:before]
	}
	return env.Get(name)
}

// Prefix returns the value that the call's own line gives a variable, which a pin must give way to.
func (s *Scope) Prefix(name string) (value string, set bool) { return s.prefixes().Lookup(name) }

func (s *Scope) prefixes() environ.Env {
	return s.ofCall(func(c *policy.Call) []string { return c.Env })
}

// Words returns every word of the call, as it was given.
func (s *Scope) Words() []string { return s.ofCall(func(c *policy.Call) []string { return c.Argv }) }

// OptionValues returns the values of all the call's options.
func (s *Scope) OptionValues() []string {
	return s.ofCall(func(c *policy.Call) (values []string) {
		for _, given := range c.Given {
			values = append(values, given.Value)
		}
		return values
	})
}

// Fields is Option for one whose values are lists in CSV, as pflag's string slices are.
func (s *Scope) Fields(name string) (all []string) {
	for _, value := range s.Option(name) {
		fields, err := csv.NewReader(strings.NewReader(value)).Read()
		if err != nil {
			fields = strings.Split(value, ",")
		}
		all = append(all, fields...)
	}
	return all
}

// AtAnyLevel is Option for a name that a command shares with those above it, and gives the values for them all.
func (s *Scope) AtAnyLevel(name string) []string {
	return s.ofCall(func(c *policy.Call) (values []string) {
		for _, given := range c.Given {
			if slices.Contains(given.Option.Names, name) {
				values = append(values, given.Value)
			}
		}
		return values
	})
}

// Accepts reports whether the call's command has an option, given or not.
func (s *Scope) Accepts(name string) bool {
	return len(s.ofCall(func(c *policy.Call) []string {
		for o := range c.Command.Options() {
			if slices.Contains(o.Names, name) {
				return o.Names
			}
		}
		return nil
	})) > 0
}

// Relayed returns the words after the call's options as they were typed, in the grammar relay.
func (s *Scope) Relayed() []string { return s.ofCall((*policy.Call).Relayed) }

// InOrder returns the call's uses of some options as they follow each other: a name, and then its value unless it is a flag.
func (s *Scope) InOrder(names ...string) []string {
	return s.ofCall(func(c *policy.Call) (words []string) {
		for _, given := range c.Given {
			at := slices.IndexFunc(names, func(name string) bool { return slices.Contains(given.Option.Names, name) })
			if at >= 0 && given.Option.Arity == policy.Flag {
				words = append(words, names[at])
			} else if at >= 0 {
				words = append(words, names[at], given.Value)
			}
		}
		return words
	})
}
