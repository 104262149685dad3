package facts

import (
	"slices"

	"github.com/cligate/cligate/policy"
)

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
