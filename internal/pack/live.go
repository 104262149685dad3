package pack

import (
	"context"
	"io"
	"io/fs"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/policy"
)

// A Live pack is one that the running program makes: about itself, or about a service that it stands in front of.
// It takes the place of any files under its name. Only Name, File and Part are needed.
type Live struct {
	Name         string
	File         File
	Part         policy.Part
	Declarations domain.Declarations
	Credentials  func() []string

	Folder fs.FS // its guides
	Data   guides.Data
	Added  []string // the terminal commands that cligate has added to it

	// Run, if set, does the work in place of a program. Its note goes to the agent and the ledger; its error is a *refusal.Error.
	Run func(ctx context.Context, call *policy.Call, stdout io.Writer) (note string, err error)
}

func (l Library) isLive(name string) bool { return l.Live != nil && l.Live.Name == name }
