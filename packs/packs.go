// Package packs holds the shipped packs. They are data, with Go beside a pack where data would be a program.
// docs/packs.md describes the format.
package packs

import (
	"embed"

	// Each registers the facts that its pack names as go:PACK.NAME.
	"github.com/cligate/cligate/internal/pack"
	_ "github.com/cligate/cligate/packs/aws"
	_ "github.com/cligate/cligate/packs/az"
	_ "github.com/cligate/cligate/packs/docker"
	_ "github.com/cligate/cligate/packs/gcloud"
	_ "github.com/cligate/cligate/packs/gh"
	_ "github.com/cligate/cligate/packs/git"
	_ "github.com/cligate/cligate/packs/helm"
	_ "github.com/cligate/cligate/packs/intellia"
	_ "github.com/cligate/cligate/packs/kubectl"
	_ "github.com/cligate/cligate/packs/mysql"
	_ "github.com/cligate/cligate/packs/psql"
	_ "github.com/cligate/cligate/packs/redis-cli"
	_ "github.com/cligate/cligate/packs/sqlite3"
	_ "github.com/cligate/cligate/packs/tofu"
	_ "github.com/cligate/cligate/packs/tools"
)

// FS has one folder a CLI.
//
//go:embed */*.yaml */*.txt */*.py */guides */learn */rules */table tools/shared
var FS embed.FS

// Library returns the shipped packs.
func Library() pack.Library { return pack.Library{Shipped: FS, Index: index} }
