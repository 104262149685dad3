// Package helm holds the facts of the helm pack that are too much for a few lines of jq.
package helm

import "github.com/cligate/cligate/internal/facts"

func init() {
	facts.Register("helm", map[string]facts.Func{
		"chosen":                 chosen,
		"repository-credentials": repositoryCredentials,
		"credential-files":       credentialFiles,
		"new-values":             newValues,
		"sources":                sources,
		"secret-values":          secretValues,
		"lost":                   lost,
		"rolled-back":            rolledBack,
		"chart-files":            chartFiles,
		"schema-links":           schemaLinks,
	})
}
