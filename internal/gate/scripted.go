package gate

import (
	"context"
	"crypto/rand"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// Scripted carries out a command of a script that the user has let the agent run. It runs as it would without the gate,
// and prints the real values. Its error is a *refusal.Error.
func (g *Gate) Scripted(ctx context.Context, c workspace.Command, streams workspace.Streams) (int, error) {
	plan, err := g.Workspace.Judge(c)
	if err != nil {
		return 0, g.Workspace.Refusal(g.recordUnjudged(err))
	}
	j := &job{Plan: plan, declared: g.Declared(plan.CLI), request: Request{Argv: c.Argv}, said: "in a script"}
	return g.conclude(j, g.admitScripted(ctx, j), func() (*workspace.Outcome, error) { return j.Unchanged(ctx, g.kept, streams) })
}

func (g *Gate) admitScripted(ctx context.Context, j *job) (err error) {
	switch {
	case j.Has(policy.Forbidden):
		return workspace.Never(refusal.Never, j.CLI, j.Decision)
	case j.Verdict == policy.BuildFence, g.Workspace.Fence && j.Fenced() && j.Verdict == policy.Never && !j.Help:
		return workspace.Fenced(refusal.Fenced, j.CLI, j.Decision)
	case j.atMostPrintsSecret(): // a role that may read may also log in
		j.Verdict = policy.ReadOnly
		return g.applyRole(ctx, j)
	}
	j.redactor, j.id = g.Workspace.Redactor(), rand.Text()[:12]
	if err := g.constrain(ctx, j); err != nil {
		return err
	}
	waits := j.Irreversible && j.Has(policy.ChangesRemote)
	if !waits && j.ruling.Mode != domain.Preapproved {
		return g.recordStart(ctx, j, byScript)
	}
	j.request.consent = func(j *job) (_ string, err error) {
		denied := refusal.New(refusal.NotPreapproved, j.Name()+" cannot be undone, so a script may not run it without a person").
			WithFix("leave the script to the user.")
		j.requestID, err = g.request(ctx, []*job{j}, "", denied)
		return byRequest, err
	}
	return g.authorize(ctx, j)
}
