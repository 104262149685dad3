package gate

import (
	"context"
	"time"

	"github.com/cligate/cligate/internal/workspace"
)

// Run carries out a request. Its error is a *refusal.Error or a *Prompt, and holds no credential.
func (g *Gate) Run(ctx context.Context, r Request) (*Result, error) {
	result, err := g.run(ctx, r)
	if err == nil && r.Dir != "" && r.Output == "" {
		if dir, _ := g.Workspace.Folder(r.Dir); dir != g.Workspace.Dir {
			result.Dir = dir
		}
	}
	if err == nil || isPrompt(err) {
		return result, err
	}
	return nil, g.Workspace.Refusal(err)
}

func (g *Gate) run(ctx context.Context, r Request) (*Result, error) {
	if err := r.prepare(g.Workspace); err != nil {
		return nil, g.recordUnjudged(err)
	}
	// The turn comes first, so that no wait stands between a verdict and its run.
	release, err := r.takeTurn(ctx, g.turns)
	if err != nil {
		return nil, g.recordUnjudged(err)
	}
	defer release()
	if r.Output != "" {
		return g.readOn(ctx, r)
	}
	defer g.Workspace.Warm()()
	if len(r.Argv) == 0 {
		return g.runLine(ctx, r)
	}
	return g.runCommand(ctx, r)
}

func (g *Gate) runCommand(ctx context.Context, r Request) (result *Result, err error) {
	var j *job
	if r.Argv, err = served(g.Workspace, r.Argv); err == nil {
		j, err = g.judge(r)
	}
	if err != nil {
		return nil, g.recordUnjudged(err)
	}
	err = g.carryOut(ctx, j, func(o *workspace.Outcome) (err error) {
		result, err = j.result(context.WithoutCancel(ctx), o)
		return err
	})
	return result, err
}

// carryOut runs a job if it may run, hands its outcome to take, and records what became of it.
func (g *Gate) carryOut(ctx context.Context, j *job, take func(*workspace.Outcome) error) error {
	release, err := g.awaitGuarded(ctx, j)
	if err == nil {
		defer release()
		err = g.admit(ctx, j)
	}
	began := time.Now()
	var outcome *workspace.Outcome
	if err == nil {
		outcome, err = g.tracking(ctx, j, func() (*workspace.Outcome, error) { return g.execute(ctx, j) })
	}
	if err == nil {
		defer outcome.Release()
		err = take(outcome)
	}
	g.recordEnd(j, began, outcome, err)
	return err
}
