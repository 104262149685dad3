// Package helm holds the facts of the helm pack that are too much for a few lines of jq.
package helm

import (
	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/pack"
)

func init() {
	facts.Register("helm", map[string]facts.Func{
		"chosen":                 chosen,
		"repository-credentials": repositoryCredentials,
		"credential-files":       credentialFiles,
		"new-values":             newValues,
		"sources":                sources,
		"secret-values":          secretValues,
		"chart-files":            chartFiles,
		"schema-links":           schemaLinks,
	})
	pack.RegisterTracker("helm.release", pack.Tracker[record]{Preview: preview, After: settle, Undo: undo, Roams: []string{"namespace"}})
}
