// Package aws holds what the aws pack needs that is too much for a few lines of jq.
package aws

import (
	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/container"
)

func init() {
	facts.Register("aws", map[string]facts.Func{"printed": printed})
	pack.RegisterShaper("aws.reply", shapeReply)
}

func printed(s *facts.Scope) ([]string, error) {
	return container.PrintedByScript(s.Last("--command")), nil
}
