package gate

import (
	"context"
	"crypto/rand"
	"fmt"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/refusal"
)

// What can let a change run, as the ledger names it.
const (
	byRole    = "role"
	byFlag    = "allow-writes"
	byGrant   = "grant"
	byPerson  = "prompt"
	byRequest = "request"
	byClient  = "client" // its own rules, for local work
	byScript  = "script" // that the user let the agent run
)

func (j *job) answered() bool {
	return j.request.Ticket != "" || j.request.step != nil && j.request.step.asked
}

// means returns what can let a change run, in the order in which that is tried.
func (g *Gate) means(j *job) []string {
	answered := j.answered()
	person := byPerson
	if g.Requests && !answered && !g.canAsk(j) {
		person = byRequest
	}
	switch mode := j.ruling.Mode; {
	case j.request.step != nil && j.request.step.requested:
		return []string{byPerson}
	case j.ruling.Approvers != "":
		return []string{byRequest}
	case mode == domain.Unasked && !answered:
		return []string{byRole}
	case mode == domain.Preapproved:
		return []string{byGrant}
	case g.Preapproved && !answered && !g.canAsk(j) && !g.Requests: // no person is within reach
		return []string{byGrant}
	case g.AllowWrites && !j.ruling.Capped:
		return []string{byFlag}
	case g.Preapproved && !answered:
		return []string{byGrant, person}
	}
	return []string{person}
}

// authorize finds what lets a change run, and records its start.
func (g *Gate) authorize(ctx context.Context, j *job) (err error) {
	j.id = rand.Text()[:12]
	if !j.IsChange() { // it was a change when the human was asked, and the answer still counts
		_, err := g.approve(ctx, j)
		return err
	}
	var denied error // why it has to wait for a request
	for _, means := range g.means(j) {
		switch means {
		case byGrant:
			uncovered, err := g.spendGrant(ctx, j)
			if !uncovered {
				return err
			}
			denied = err
		case byRequest:
			denied = j.errWaits()
		case byPerson:
			approval, err := g.approve(ctx, j)
			if err != nil {
				return err
			}
			return g.start(ctx, j, approval)
		default:
			return g.start(ctx, j, means)
		}
	}
	j.requestID, err = g.request(ctx, []*job{j}, "", denied)
	if err != nil {
		return err
	}
	return g.start(ctx, j, byRequest)
}

// start records that a change begins. A line may have been approved before it was known that this one needs a second person.
func (g *Gate) start(ctx context.Context, j *job, means string) error {
	if group := j.ruling.Approvers; group != "" {
		seconded, err := g.Ledger.Seconded(ctx, j.requestID, group, g.Caller)
		if err != nil {
			return notRecorded(j, err)
		}
		if !seconded {
			return j.errBeyond("it needs the approval of someone else in " + group)
		}
	}
	return g.recordStart(ctx, j, means)
}

// needsPerson is authorize for a change that is not to run yet: it spends and records nothing.
func (g *Gate) needsPerson(ctx context.Context, j *job) (needs bool, err error) {
	for _, means := range g.means(j) {
		switch means {
		case byGrant:
			err = j.call().Covered(ctx, g.Ledger)
			if err == nil {
				return false, nil
			}
			if !refusal.Is(err) {
				return false, notRecorded(j, err)
			}
		case byRequest:
			return false, j.errWaits()
		case byPerson:
			return true, g.unableToAsk(ctx, j)
		default:
			return false, nil
		}
	}
	return false, err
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
	j.approval = byGrant
	return false, nil
}

func (g *Gate) canAsk(j *job) bool {
	return j.request.consent != nil || j.request.CanAsk && !g.NoAsk
}

func (g *Gate) unableToAsk(ctx context.Context, j *job) error {
	if !g.canAsk(j) {
		return j.unapproved(refusal.Unsupported, "%s needs approval (%s), and there is no way to ask for it")
	}
	if g.Ledger != nil && !j.answered() { // nobody is asked about a change that would then be refused
		if err := g.Ledger.Ready(ctx); err != nil {
			return notRecorded(j, err)
		}
	}
	return nil
}

// approve returns how the human has approved exactly this job, or an error if they have not.
func (g *Gate) approve(ctx context.Context, j *job) (means string, err error) {
	r := j.request
	if r.consent != nil {
		return r.consent(j)
	}
	if err := g.unableToAsk(ctx, j); err != nil {
		return "", err
	}
	if r.Ticket == "" {
		return "", &Prompt{Message: j.message(), Ticket: g.tickets.issue(bind(j), r.Dir, nil)}
	}
	_, good := g.tickets.redeem(r.Ticket, bind(j)) // a no uses the ticket up too
	switch {
	case !r.Approved:
		return "", j.declined()
	case !good:
		return "", errStale()
	}
	return byPerson, nil
}

// approvedUnder notes the request under which a person has approved the job, and returns the means. With none, it was a prompt.
func (j *job) approvedUnder(requestID string) (means string) {
	if requestID == "" {
		return byPerson
	}
	j.requestID = requestID
	return byRequest
}

func (j *job) declined() error {
	return j.unapproved(refusal.Declined, "%s needs approval (%s), and was not approved")
}

func errStale() error {
	return refusal.New(refusal.StaleApproval,
		"the approval does not cover this call: it is used up or expired, or the command, its target or one of its files has changed")
}

// unapproved says why the job asked, since a slip of the agent's is better mended than approved.
func (j *job) unapproved(code refusal.Code, format string) error {
	refused := refusal.New(code, fmt.Sprintf(format, j.title(), j.Reasons[0]))
	if j.Call.Stray && len(j.Call.Command.Words()) > 0 {
		refused.Fix = "If that is a slip, call run again: each word is one element of argv, " +
			"and no variable or path goes before them. Otherwise: " + refused.Fix
	}
	return refused
}
