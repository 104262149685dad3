package gate

import (
	"encoding/json"
	"strings"
	"time"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/output"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/workspace"
)

// MaxInput bounds the bytes of a request's Stdin.
const MaxInput = 8 << 20

// A Request asks for one command, or for more of a kept result.
type Request struct {
	Argv    []string // begins with the program; with one CLI that may be left out
	Command string   // instead of Argv
	Output  string   // instead of either: a kept result

	Intent    *domain.Tool // or this, which makes Argv of Arguments
	Arguments map[string]json.RawMessage

	Dir   string // empty means the start folder, from which a relative one counts too
	Stdin *string

	View        output.View
	Room        int           // bytes of a result, as JSON, that the client shows; zero if that is not known
	Timeout     time.Duration // shortens the deadline
	Unsandboxed bool          // run a read as a change is run, with approval

	Client string // its name, for the ledger

	CanAsk   bool   // a Prompt can be put to the human
	Ticket   string // of the Prompt that this request answers
	Approved bool

	step    *step                                // if it is one command of a line
	consent func(*job) (means string, err error) // if set, the human has been asked already, and this knows what about
}

// prepare turns an intent into argv, and refuses a request that makes no sense.
func (r *Request) prepare(w *workspace.Workspace) (err error) {
	if r.Intent != nil {
		if r.Argv, err = r.Intent.Argv(r.Arguments); err != nil {
			return err
		}
	}
	hasArgv, hasCommand, hasOutput := len(r.Argv) > 0, strings.TrimSpace(r.Command) != "", r.Output != ""
	switch {
	case !hasArgv && !hasCommand && !hasOutput:
		return refusal.Invalid("argv is empty: there is no command to run")
	case hasArgv && hasCommand, hasArgv && hasOutput, hasCommand && hasOutput:
		return refusal.Invalid("give only one of argv, command and output")
	case r.Timeout < 0:
		return refusal.Invalid("timeout must be above zero")
	}
	if err := r.View.Check(); err != nil {
		return refusal.Invalid("%v", err).WithFix("filter is a jq program, grep an RE2 regexp; head, tail and offset are counts.")
	}
	if r.Stdin != nil && len(*r.Stdin) > MaxInput {
		return refusal.Invalid("stdin has %d bytes, over the limit of %d", len(*r.Stdin), MaxInput).
			WithFix("Put it in a file in the workspace, and name the file.")
	}
	r.Dir, err = w.Folder(r.Dir)
	return err
}

// input returns Stdin, or "" for none.
func (r *Request) input() string {
	if r.Stdin == nil {
		return ""
	}
	return *r.Stdin
}

// served returns argv with one of the workspace's CLIs at its head.
func served(w *workspace.Workspace, argv []string) ([]string, error) {
	switch {
	case w.CLI(argv[0]) != nil:
		return argv, nil
	case len(w.CLIs) == 1:
		return append(w.Names(), argv...), nil
	}
	return nil, notServed(w, argv[0])
}

func notServed(w *workspace.Workspace, program string) error {
	return refusal.Invalid("%.40q is not a program that this server runs, and it is no general shell", program).
		WithFix("It runs " + strings.Join(w.Names(), ", ") + ", and text tools such as grep and jq in a line with one of those.")
}
