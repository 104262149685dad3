package facts

import (
	"slices"

	"github.com/cligate/cligate/policy"
)

// Typed returns the call's words as they stand, for a CLI that acts on how a command is spelt.
func (s *Scope) Typed() []string {
	return s.ofCall(func(c *policy.Call) []string { return c.Argv })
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
