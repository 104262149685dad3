package pack

import (
	"fmt"
	"time"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/policy"
)

// A Rewriter says how a call is really started, once it may run. It returns nil to leave the call as it is.
// An error stops the call, and may be a *refusal.Error.
type Rewriter func(PendingCall) (*Launch, error)

// A PendingCall has been allowed, and is about to run.
type PendingCall struct {
	*facts.Scope
	Unasked     bool // it was judged to be a read
	Unsandboxed bool // it would be one, but a person has let it out of what keeps a read in check
	Raw         bool // its output goes to a file or a change, and must have the real values
	Deadline    time.Duration
	// Ask runs the CLI as the call will run, but with other arguments and input. If the Rewriter returns
	// its error, the call ends as that command did.
	Ask func(args []string, input string) (stdout string, err error)
}

// A Launch takes the place of a call's arguments and input.
type Launch struct {
	Args          []string
	Input         *string
	Masked        int  // how many masks it has put into them
	QuotesSecrets bool // its errors may hold secrets that no mask knows
}

var rewriters = map[string]Rewriter{}

// RegisterRewriter lets a rule say `rewrite: go:NAME`. Call it from init.
func RegisterRewriter(name string, r Rewriter) { rewriters["go:"+name] = r }

// RewriterOf returns the Rewriter that a rule names, or nil if it names none.
func RewriterOf(rule *policy.Rule) (Rewriter, error) {
	if r := rewriters[rule.Rewrite]; r != nil || rule.Rewrite == "" {
		return r, nil
	}
	return nil, fmt.Errorf("rewrite: cligate has no %s", rule.Rewrite)
}
