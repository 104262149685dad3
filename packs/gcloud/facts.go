// Package gcloud holds what the gcloud pack needs that is too much for a few lines of jq.
package gcloud

import (
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/container"
)

func init() {
	facts.Register("gcloud", map[string]facts.Func{
		"credentials":   credentials,
		"pins":          inSession(pins),
		"pinned":        inSession(pinned),
		"target":        inSession(target),
		"target-faults": inSession(targetFaults),
		"other-account": inSession(otherAccount),
		"format":        inSession(formatRisks),
		"typed-secrets": typedSecrets,
		"printed":       printed,
	})
	pack.RegisterShaper("gcloud.json", asJSON)
}

func printed(s *facts.Scope) ([]string, error) {
	script := s.Last("--command")
	if words := s.Operands(); len(words) > 1 { // ssh joins the words after -- into one line
		script += "\n" + strings.Join(words[1:], " ")
	}
	return container.PrintedByScript(script), nil
}
