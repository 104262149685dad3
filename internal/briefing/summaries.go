//go:build !cligate_nosqlite

package briefing

import (
	"context"

	"github.com/cligate/cligate/internal/generate"
	"github.com/cligate/cligate/internal/workspace"
)

// summaries stands apart because the generator links SQLite, for the indexes that some CLIs ship.
func (b *Briefing) summaries(ctx context.Context, cli *workspace.CLI) (map[string]string, error) {
	return generate.Summaries(ctx, generate.Options{
		CLI: cli.Name, Program: cli.Program, Pack: cli.FS,
		Run: func(ctx context.Context, args ...string) (string, int, error) {
			return b.workspace.Probe(ctx, cli, args...)
		},
	})
}
