// Package docker holds the facts of the docker pack that are too much for a few lines of jq.
package docker

import "github.com/cligate/cligate/internal/facts"

func init() {
	facts.Register("docker", map[string]facts.Func{
		"project":       project,
		"bake-files":    bakeFiles,
		"printed":       printed,
		"sources":       sources,
		"context":       currentContext,
		"target":        target,
		"target-faults": targetFaults,
		"no-sandbox":    noSandbox,
	})
}
