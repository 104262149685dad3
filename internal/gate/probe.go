package gate

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/internal/workspace"
)

// The probes of declarations and guides are reads, which the gate judges and records. Those of a pack have no verdict,
// and the workspace runs them.

const probeTimeout = 30 * time.Second

// A check is a step of admit.
type check func(context.Context, *job) error

// Read runs a probe under all that holds for the agent's own reads, and returns its output. It runs no change in any mode.
func (g *Gate) Read(ctx context.Context, argv []string) (string, error) {
	text, err := g.read(ctx, argv)
	if err != nil {
		return "", g.Workspace.Refusal(err)
	}
	return text, nil
}

func (g *Gate) read(ctx context.Context, argv []string) (string, error) {
	release, err := takeTurn(ctx, g.turns)
	if err != nil {
		return "", err
	}
	defer release()
	defer g.Workspace.Warm()()
	j, err := g.judge(Request{Argv: argv})
	if err != nil {
		return "", g.recordUnjudged(err)
	}
	if j.IsChange() {
		return "", refusal.New(refusal.Failed, fmt.Sprintf("%s was not run, because here it is no read: %s", j.Line(), j.Reasons[0])).
			WithFix("Give the command to run, which can ask the user.")
	}
	text, result, err := g.runProbe(ctx, j, g.applyRole, g.applyConditions)
	if err != nil || result.OK {
		return text, err
	}
	said := cmp.Or(strings.TrimSpace(result.Stderr), strings.TrimSpace(text), result.Hint, "it printed no error")
	if ctx.Err() != nil || result.TimedOut {
		said = "it took too long. " + said
	}
	failed := refusal.New(refusal.Failed, fmt.Sprintf("%s failed: %s", j.CLI.Name, render.Clip(said, refusalStderr)))
	failed.ExitCode, failed.TimedOut = result.ExitCode, result.TimedOut
	return "", failed
}

// readForDomain runs the probe of a condition or a collection. It takes no turn, since the call that it serves has one.
func (g *Gate) readForDomain(ctx context.Context, argv []string, asAgent bool) (string, error) {
	j, err := g.judge(Request{Argv: argv, Timeout: probeTimeout})
	if err != nil {
		return "", err
	}
	if j.IsChange() {
		return "", fmt.Errorf("the probe %s is not a read: it %s", j.Line(), j.Reasons[0])
	}
	var checks []check
	if asAgent {
		checks = append(checks, g.applyRole)
	}
	text, result, err := g.runProbe(ctx, j, checks...)
	if err == nil && !result.OK {
		said := cmp.Or(render.Clip(strings.TrimSpace(result.Stderr), 300), result.Hint, "it printed no error")
		err = refusal.New(refusal.ProbeFailed, j.Line()+" failed: "+said)
	}
	return text, err
}

// runProbe returns all of stdout, and a result with the rest.
func (g *Gate) runProbe(ctx context.Context, j *job, checks ...check) (text string, result *Result, err error) {
	j.said = "for a condition, a collection or a tool's answer"
	err = j.barred()
	for _, check := range checks {
		if err == nil {
			err = check(ctx, j)
		}
	}
	began := time.Now()
	var o *workspace.Outcome
	if err == nil {
		o, err = g.execute(ctx, j)
	}
	if err == nil {
		defer o.Release()
		ctx = context.WithoutCancel(ctx)
		text, o.Stdout.Withheld = whole(ctx, o.Stdout)
		o.Stdout.Replace("")
		result, err = j.result(ctx, o)
	}
	g.recordEnd(j, began, o, err)
	return text, result, err
}
