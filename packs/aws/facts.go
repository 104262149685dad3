// Package aws holds what the aws pack needs that is too much for a few lines of jq.
package aws

import (
	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/pack"
)

func init() {
	facts.Register("aws", map[string]facts.Func{
		"credentials":   credentials,
		"aliases":       aliases,
		"profiles":      profiles,
		"pins":          inSession(pins),
		"pinned-region": func(s *facts.Scope) ([]string, error) { return []string{pinnedRegion(s)}, nil },
		"target":        inSession(target),
		"target-faults": inSession(targetFaults),
		"input":         input,
		"loaded":        loaded,
		"destroyed":     destroyed,
		"dropped":       dropped,
		"fetched":       inSession(fetched),
		"typed-secrets": typedSecrets,
		"printed":       printed,
		"sources":       sources,
		"instances":     instances,
		"contents":      contents,
	})
	pack.RegisterTracker("aws.objects", pack.Tracker[struct{}]{Preview: objects})
	pack.RegisterShaper("aws.reply", shapeReply)
}
