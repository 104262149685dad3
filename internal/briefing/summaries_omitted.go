//go:build cligate_nosqlite

package briefing

import (
	"context"
	"errors"

	"github.com/cligate/cligate/internal/workspace"
)

// summaries is not needed in a CLI that embeds cligate: search has each command's Short.
func (*Briefing) summaries(context.Context, *workspace.CLI) (map[string]string, error) {
	return nil, errors.New("this program was built without the reader of help pages")
}
