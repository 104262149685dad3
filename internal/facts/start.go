package facts

import (
	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/policy"
)

// Prefix returns the value that the call's own line gives a variable, which a pin must give way to.
func (s *Scope) Prefix(name string) (value string, set bool) {
	return environ.Env(s.ofCall(func(c *policy.Call) []string { return c.Env })).Lookup(name)
}

// ReadNamed is Read for a name in the call's arguments, which is opened as the system would.
func (s *Scope) ReadNamed(name string) (text string, found bool, err error) {
	if policy.IsInput(name) {
		return s.Read(name)
	}
	return s.Read(s.Opened(name))
}

// Repeat is Run for a probe of the CLI that has some of the call's own arguments, and so needs its input.
func (s *Scope) Repeat(args ...string) (output string, answered bool, err error) {
	input, _ := s.Input()
	return s.Run(Probe{Args: args, Input: input})
}
