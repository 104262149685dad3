package workspace

import (
	"slices"
	"strings"

	"github.com/cligate/cligate/policy"
)

// harmlessAnywhere are the variables that only say how to print.
var harmlessAnywhere = []string{
	"LANG", "LANGUAGE", "LC_*", "TZ", "TERM", "COLUMNS", "LINES",
	"NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "FORCE_COLOR", "PAGER=", "PAGER=cat",
}

// toolVariables are all that a text tool gets of the server's environment.
var toolVariables = []string{"PATH", "HOME", "USER", "LOGNAME", "LANG", "LANGUAGE", "LC_*", "TZ", "SYSTEMROOT", "PATHEXT"}

// named returns a test of NAME=value against globs. A glob with an = in it is about the value too.
func named(globs []string) func(pair string) bool {
	return func(pair string) bool {
		name, _, _ := strings.Cut(pair, "=")
		return slices.ContainsFunc(globs, func(glob string) bool {
			if strings.Contains(glob, "=") {
				return policy.Fits(pair, glob)
			}
			return name == glob || strings.Contains(glob, "*") && policy.Fits(name, glob)
		})
	}
}

// withPrefixes returns a start with a line's variables. One that the pack does not vouch for is a doubt, and is
// kept from the facts: their probes run before anyone is asked.
func (c *CLI) withPrefixes(start policy.Start, env []string) policy.Start {
	for _, pair := range env {
		prefixes := c.Prefixes
		switch name, _, _ := strings.Cut(pair, "="); {
		case named(harmlessAnywhere)(pair), named(prefixes.Harmless)(pair):
			start.Env = append(start.Env, pair)
		case named(prefixes.Redirects)(pair):
			reason := policy.Redirects.Reason() + " (" + name + ")"
			start.Doubts = append(start.Doubts, policy.Doubt{Effect: policy.Redirects, Reason: reason})
		default:
			reason := "has a variable set whose effect is not known (" + name + ")"
			start.Doubts = append(start.Doubts, policy.Doubt{Effect: policy.Ask, Reason: reason})
		}
	}
	return start
}
