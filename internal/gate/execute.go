package gate

import (
	"context"
	"errors"

	"github.com/cligate/cligate/internal/output"
	"github.com/cligate/cligate/internal/screen"
	"github.com/cligate/cligate/internal/workspace"
)

// maxWhole bounds output that a role or a probe must hold whole.
const maxWhole = 32 << 20

// execute runs an admitted job. It takes out what the role may not see, before any view or kept result can show it.
func (g *Gate) execute(ctx context.Context, j *job) (*workspace.Outcome, error) {
	o, err := j.Run(ctx, g.kept)
	if err != nil {
		j.redactor = g.Workspace.Redactor() // for the ledger: it may have logged in
		return nil, err
	}
	if o.Note != "" {
		j.said = o.Note
	}
	if j.ruling.Blind {
		o.Stdout.Replace("")
		o.Stderr.Replace("")
	}
	if j.ruling.Show != nil && o.Stdout.Capture.Size() > 0 {
		ctx := context.WithoutCancel(ctx)
		text, err := whole(ctx, o.Stdout)
		if err == nil {
			text, err = j.ruling.Show(ctx, text)
		}
		o.Stdout.Withheld = err
		o.Stdout.Replace(text)
	}
	return o, nil
}

func whole(ctx context.Context, s *screen.Stream) (string, error) {
	if s.Withheld != nil {
		return "", s.Withheld
	}
	page, err := s.Capture.Read(ctx, output.View{}, output.Characters(maxWhole))
	if err == nil && (page.More || page.Binary || page.LeftOut > 0 || page.Dropped > 0) {
		err = errors.New("it is binary, or over 32 MB")
	}
	return page.Text, err
}
