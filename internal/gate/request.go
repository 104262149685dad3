package gate

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/output"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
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

	CanAsk   bool   // a Prompt can be put to the human
	Ticket   string // of the Prompt that this request answers
	Approved bool

	env []string // for a command of a line
}

// prepare turns an intent or a command into argv, and refuses a request that makes no sense.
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
	if hasCommand {
		if r.Argv, err = split(r.Command); err != nil {
			return err
		}
	}
	if len(r.Argv) > 0 && len(w.CLIs) == 1 && w.CLI(r.Argv[0]) == nil {
		r.Argv = append(w.Names(), r.Argv...)
	}
	if len(r.Argv) > 0 && w.CLI(r.Argv[0]) == nil {
		return refusal.Invalid("%.40q is not a program that this server runs", r.Argv[0]).WithFix("Begin argv with one of: " + strings.Join(w.Names(), ", ") + ".")
	}
	if r.Stdin != nil && len(*r.Stdin) > MaxInput {
		return refusal.Invalid("stdin has %d bytes, over the limit of %d", len(*r.Stdin), MaxInput).WithFix("Put it in a file in the workspace, and name the file.")
	}
	if r.Dir, err = w.Folder(r.Dir); err != nil {
		return err
	}
	return nil
}

func split(command string) ([]string, error) {
	if err := workspace.CheckSize(command); err != nil {
		return nil, err
	}
	words, operator, err := policy.Split(command)
	if operator != "" {
		return nil, refusal.New(refusal.ShellSyntax, fmt.Sprintf("the command holds %q, which needs a shell, and there is none", operator))
	}
	if err != nil || len(words) == 0 {
		return nil, refusal.Invalid("the command cannot be split into words: a quote is not closed")
	}
	return words, nil
}
