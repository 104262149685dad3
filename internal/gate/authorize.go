package gate

import (
	"context"
	"crypto/rand"
	"fmt"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/workspace"
)

// authorize finds what lets a change run: the role, a flag, a grant or else the human.
func (g *Gate) authorize(ctx context.Context, j *job, files workspace.Files) error {
	j.id = rand.Text()[:12]
	answered := j.request.Ticket != ""
	needsGrant := j.ruling.Mode == domain.Preapproved
	switch {
	case !j.IsChange(): // it was one when the human was asked, and the answer still counts
		return g.approve(j, files)
	case j.ruling.Mode == domain.Unasked && !answered:
		return g.recordStart(ctx, j, "role")
	case needsGrant:
		_, err := g.spendGrant(ctx, j)
		return err
	case g.AllowWrites:
		return g.recordStart(ctx, j, "allow-writes")
	case g.Preapproved && !answered:
		if uncovered, err := g.spendGrant(ctx, j); !uncovered || !g.canAsk(j) {
			return err
		}
	}
	if g.Ledger != nil && g.canAsk(j) && !answered { // nobody is asked about a change that would then be refused
		if err := g.Ledger.Ready(ctx); err != nil {
			return notRecorded(j, err)
		}
	}
	if err := g.approve(j, files); err != nil {
		return err
	}
	return g.recordStart(ctx, j, "prompt")
}

// spendGrant pays for the job and records its start, in one step. If no grant covers it, the error says why.
func (g *Gate) spendGrant(ctx context.Context, j *job) (uncovered bool, err error) {
	j.paid, err = j.call().Preapprove(ctx, g.Ledger, g.record(ledger.Started, j))
	switch {
	case refusal.Is(err):
		return true, err
	case err != nil:
		return false, notRecorded(j, err)
	}
	j.approval = "grant"
	return false, nil
}

func (g *Gate) canAsk(j *job) bool { return j.request.CanAsk && !g.NoAsk }

// approve returns nil if the human has approved exactly this job.
func (g *Gate) approve(j *job, files workspace.Files) error {
	if !g.canAsk(j) {
		return j.unapproved(refusal.Unsupported, "%s needs approval (%s), and there is no way to ask for it")
	}
	r, bound := j.request, bind(j, files)
	if r.Ticket == "" {
		return &Prompt{Message: j.message(), Ticket: g.tickets.issue(bound)}
	}
	good := g.tickets.redeem(r.Ticket, bound)
	switch {
	case !r.Approved:
		return j.unapproved(refusal.Declined, "%s needs approval (%s), and was not approved")
	case !good:
		return refusal.New(refusal.StaleApproval,
			"the approval does not cover this call: it is used up or expired, or the command, its target or one of its files has changed")
	}
	return nil
}

// unapproved says why the job asked, since a slip of the agent's is better mended than approved.
func (j *job) unapproved(code refusal.Code, format string) error {
	refused := refusal.New(code, fmt.Sprintf(format, j.Name(), j.Reasons[0]))
	if j.Call.Stray && len(j.Call.Command.Words()) > 0 {
		refused.Fix = "If that is a slip, call run again: each word is one element of argv, " +
			"and no variable or path goes before them. Otherwise: " + refused.Fix
	}
	return refused
}
