package facts

import (
	"slices"

	"github.com/cligate/cligate/policy"
)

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
