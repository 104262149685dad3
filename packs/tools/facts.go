// Package tools holds the facts of the text tools: what a sed, awk, jq or yq program does, and what a search takes in.
// Each tool's pack is one YAML file here, and shared/ has what several include.
package tools

import "github.com/cligate/cligate/internal/facts"

func init() {
	facts.Register("tools", map[string]facts.Func{
		"sed": sedUses,
		"awk": awkUses,
		"jq":  jqUses,
		"yq":  yqUses,

		"operands-or-here": operandsOrHere,
		"grep-files":       grepFiles,
		"rg-files":         rgFiles,
		"fd-files":         fdFiles,
		"diff-files":       diffFiles,
		"tested-files":     testedFiles,
		"summed-files":     summedFiles,
		"unfollowed":       unfollowed,

		"links":      links,
		"grep-links": grepLinks,
		"diff-links": diffLinks,
		"dotfiles":   dotfiles,
		"below":      below,
		"busybox":    busybox,

		"ps-environments": psEnvironments,

		"sources":        sources,
		"search-sources": searchSources,
		"holds-secrets":  holdsSecrets,
	})
}
