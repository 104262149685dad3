package sql

import (
	"errors"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/policy"
)

// EndOfColumns is the line that a client prints after it has described a query.
const EndOfColumns = "cligate-end-of-columns"

// A Client knows how to have its server keep a script from writing.
type Client struct {
	Script func(*facts.Scope) (*Script, error)
	// Describe is given the session's steps and some queries. For each query it prints a text, and then EndOfColumns.
	Describe func(pack.PendingCall, []Step) (string, error)
	// Columns reads one such text.
	Columns func(text string) []Column
	// Launch sends the steps, and nothing of what was typed but its options.
	Launch func(pack.PendingCall, []Step) (pack.Launch, error)
}

// Guard is the client's rewriter. A script of reads runs under the guard even if it had to ask, as for another server.
func (c Client) Guard(call pack.PendingCall) (*pack.Launch, error) {
	script, err := c.Script(call.Scope)
	switch {
	case err != nil:
		return nil, err
	case call.Unasked && !script.OnlyReads():
		return nil, errors.New("it is no longer only a read; call it again")
	case call.Unsandboxed || !script.OnlyReads() || len(call.Unknown()) > 0:
		return nil, nil
	case len(script.Steps) == 0 && !script.ReadsInput && len(script.Files) == 0: // such as --help, which is to get no input
		return &pack.Launch{Args: call.Words()}, nil
	}
	steps := slices.DeleteFunc(slices.Clone(script.Steps), func(step Step) bool { return step.Role == Framing })
	masks, err := c.mask(call, steps)
	if err != nil {
		return nil, err
	}
	launch, err := c.Launch(call, steps)
	launch.Masked += masks
	launch.QuotesSecrets = slices.ContainsFunc(steps, func(step Step) bool { return step.Query != nil && step.Query.computes })
	return &launch, err
}

// mask asks the server for the columns of the queries that may have secret ones, and changes the text of those that do.
func (c Client) mask(call pack.PendingCall, steps []Step) (masks int, err error) {
	var asked []Step
	var queries []*Step
	for i, step := range steps {
		switch {
		case step.Query != nil && step.Query.NeedsColumns:
			asked = append(asked, step)
			queries = append(queries, &steps[i])
		case step.Role == Session: // the queries depend on it
			asked = append(asked, step)
		}
	}
	if queries == nil || call.Raw { // an export or a backup with masks in it would be worthless
		return 0, nil
	}
	output, err := c.Describe(call, asked)
	if err != nil {
		return 0, err
	}
	described := strings.Split(strings.ReplaceAll(output, "\r\n", "\n"), EndOfColumns+"\n")
	if len(described) != len(queries)+1 {
		return 0, errors.New("the server did not name the columns of each query, so secret ones could not be masked")
	}
	for i, step := range queries {
		text, count := step.Query.masked(c.Columns(described[i]))
		if text != "" {
			step.Text = text
			masks += count
		}
	}
	return masks, nil
}

// Milliseconds returns a deadline as the servers take one. To them 0 would mean that there is none.
func Milliseconds(deadline time.Duration) int64 {
	return min(max(deadline.Milliseconds(), 1), math.MaxInt32)
}

// Options spells out those of the call's options that keep says yes to, in their order, as getopt takes them.
func Options(s *facts.Scope, keep func(name string) bool) (args []string) {
	for _, given := range s.Given() {
		switch name := given.Option.Names[0]; {
		case !keep(name):
		case given.Option.Arity == policy.Flag, given.Option.Arity == policy.Optional && given.Value == "":
			args = append(args, name)
		default:
			args = append(args, name+"="+given.Value)
		}
	}
	return args
}
