package gate

import (
	"context"
	"time"

	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/workspace"
)

// maxRunning is how many calls run at once. The others wait their turn.
const maxRunning = 32

// Run carries out a request. Its error is a *refusal.Error or a *Prompt, and holds no credential.
func (g *Gate) Run(ctx context.Context, r Request) (*Result, error) {
	result, err := g.run(ctx, r)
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
	j, err := g.judge(r)
	if err != nil {
		return nil, g.recordUnjudged(err)
	}
	return g.carryOut(ctx, j)
}

// carryOut runs a job if it may run, and records what became of it.
func (g *Gate) carryOut(ctx context.Context, j *job) (result *Result, err error) {
	release, err := g.awaitGuarded(ctx, j)
	if err == nil {
		defer release()
		err = g.admit(ctx, j)
	}
	began := time.Now()
	var outcome *workspace.Outcome
	if err == nil {
		outcome, err = g.execute(ctx, j)
	}
	if err == nil {
		defer outcome.Release()
		result, err = j.result(context.WithoutCancel(ctx), outcome)
	}
	g.recordEnd(j, began, outcome, err)
	return result, err
}

// awaitGuarded makes the changes that conditions are about wait for each other, or two could each pass a
// limit that they break together. It judges the job again after the wait.
func (g *Gate) awaitGuarded(ctx context.Context, j *job) (release func(), err error) {
	if !j.call().Guarded() {
		return func() {}, nil
	}
	release, err = j.request.takeTurn(ctx, g.guardedTurn)
	if err != nil {
		return nil, err
	}
	fresh, err := g.judge(j.request)
	if err != nil {
		release()
		return nil, err
	}
	*j = *fresh
	return release, nil
}

func takeTurn(ctx context.Context, turns chan struct{}) (release func(), err error) {
	select {
	case turns <- struct{}{}:
		return func() { <-turns }, nil
	case <-ctx.Done():
		return nil, refusal.New(refusal.CannotStart, "the call was cancelled while it waited its turn")
	}
}
