// Package az holds what the az pack needs that is too much for a few lines of jq.
package az

import (
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/container"
)

func init() {
	facts.Register("az", map[string]facts.Func{
		"credentials":   credentials,
		"pins":          inSession(pins),
		"target":        inSession(target),
		"target-faults": inSession(targetFaults),
		"moved":         inSession(moved),
		"odd-host":      inSession(oddHost),
		"hidden":        hidden,
		"words":         words,
		"takes-yes":     func(s *facts.Scope) ([]string, error) { return facts.Of(s.Accepts("--yes")), nil },
		"typed-secrets": typedSecrets,
		"printed":       printed,
		"bicep-files":   bicepFiles,
		"bicep-reaches": bicepReaches,
		"bicep-missing": bicepMissing,
	})
	pack.RegisterShaper("az.reply", shapeReply)
	pack.RegisterShaper("az.json", asJSON)
}

func words(s *facts.Scope) ([]string, error) {
	command, _, _ := strings.Cut(strings.Join(s.Words(), " "), " -")
	return []string{command}, nil
}

func printed(s *facts.Scope) ([]string, error) {
	script := strings.Join(append(s.Option("--scripts"), s.Last("--command"), s.Last("--exec-command")), "\n")
	return container.PrintedByScript(script), nil
}
