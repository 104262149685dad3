// Package intellia holds the facts of the intellia pack that are too much for a few lines of jq.
package intellia

import "github.com/cligate/cligate/internal/facts"

func init() {
	facts.Register("intellia", map[string]facts.Func{"credentials": credentials, "lists-yes": listsYes})
}
