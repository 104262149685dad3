// Package gh holds the facts of the gh pack that are too much for a few lines of jq.
package gh

import (
	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/pack"
)

func init() {
	facts.Register("gh", map[string]facts.Func{
		"config-dir":   configDir,
		"extensions":   extensions,
		"foreign-repo": foreignRepo,
		"unpinned":     unpinned,
		"moved":        moved,
		"odd-names":    oddNames,
		"pins":         pins,
		"remotes":      remotes,
		"target":       target,
	})
	pack.RegisterTracker("gh.subject", pack.Tracker[struct{}]{Preview: preview})
}
