package facts

import (
	"context"
	"slices"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/policy"
)

// Scope returns a look at the machine for a call. Nothing is kept of it.
func (s *Set) Scope(ctx context.Context, call *policy.Call) *Scope {
	return &Scope{Dir: call.Dir, set: s, ctx: ctx, call: call, result: &result{}}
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
	prefixes := environ.Env(s.ofCall(func(c *policy.Call) []string { return c.Env }))
	if before := len(env) - len(prefixes); before >= 0 && slices.Equal(env[before:], prefixes) {
		env = env[:before]
	}
	return env.Get(name)
}

// Context ends when the look at the machine has to.
func (s *Scope) Context() context.Context { return s.ctx }
