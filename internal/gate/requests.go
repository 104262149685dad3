package gate

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/refusal"
)

// lacksGrant reports whether a request may make up for the refusal.
func lacksGrant(err error) bool {
	return refusal.Is(err) && refusal.From(err).Code == refusal.NotPreapproved
}

// errWaits is the refusal of a change that only a request can let run.
func (j *job) errWaits() error {
	refused := refusal.New(refusal.NotPreapproved, fmt.Sprintf("%s needs approval (%s)", j.title(), j.Reasons[0]))
	refused.Reason = "needs_approval"
	if j.ruling.Approvers != "" {
		refused.Message = j.title() + " needs the approval of a second person, in " + j.ruling.Approvers
		refused.Reason = "needs_second_person"
	}
	return refused.WithFix("leave it to the user.")
}

// request returns the id under which a person has approved these changes, which uses the approval up.
// If nobody has, it returns denied with the id of a request that waits. line is the text that they are part of, if any.
func (g *Gate) request(ctx context.Context, changes []*job, line string, denied error) (id string, err error) {
	first := changes[0]
	if g.Ledger == nil {
		return "", denied
	}
	r := g.record(ledger.Requested, changes[gravestOf(changes)])
	r.Terms = g.termsFor(changes, r)
	r.Binding = g.requestBinding(changes, line, r.Terms)
	id, err = g.Ledger.Redeem(ctx, r.Binding, g.Caller.Name)
	if err != nil {
		return "", notRecorded(first, err)
	}
	if id != "" {
		return id, nil
	}
	r.Call = ""
	r.Prompt = promptFor(changes)
	r.Stdin = g.inputsOf(changes)
	for _, j := range changes {
		r.Prompt = j.Masker()(r.Prompt)
	}
	id, isNew, err := g.Ledger.Request(ctx, r)
	if err != nil {
		return "", notRecorded(first, err)
	}
	refused := *refusal.From(denied)
	refused.Request = id
	refused.Fix = g.howToApprove(id, r.Terms) + ", and then make the same call again. Otherwise: " + refused.Fix
	if by, _ := g.Ledger.DeniedBy(ctx, r.Binding); by != "" { // the refusal holds without this
		refused.Message += ". " + by + " has denied an earlier request for it, so tell the user before you go on"
	}
	if isNew && !r.Terms.Own {
		if err := g.announce(ctx, id, len(changes)); err != nil {
			warn(err)
			refused.Message += ". Nobody has been told of the request: " + err.Error()
		}
	}
	return "", &refused
}

// requestBinding sums up all that the approval of a request covers, so that only the same call can use it.
func (g *Gate) requestBinding(changes []*job, line string, terms *ledger.Terms) string {
	sum := sha256.New()
	_, _ = fmt.Fprintf(sum, "%q %q %q %q %t", g.Caller.Name, g.Role, line, terms.Approvers, terms.Own) // a hash takes every write
	for _, j := range changes {
		_, _ = fmt.Fprintf(sum, " %x", bind(j))
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}

// termsFor says who can approve a request for these changes.
func (g *Gate) termsFor(changes []*job, r ledger.Record) *ledger.Terms {
	t := &ledger.Terms{CLI: r.CLI, Command: r.Command, By: g.Caller.Name, ByGroups: g.Caller.Groups, Own: g.Requests}
	for _, j := range changes {
		if group := j.ruling.Approvers; group != "" && !slices.Contains(t.Approvers, group) {
			t.Approvers = append(t.Approvers, group)
		}
		t.Own = t.Own && j.ruling.Mode != domain.Preapproved
	}
	return t
}

// Page returns the address at which a request can be approved, or "" if there is no server.
func (g *Gate) Page(id string) string {
	if g.Shared != nil {
		return g.Shared.url + "/requests/" + id
	} else if serve := g.Workspace.Catalog.Settings().Serve; serve != nil {
		return serve.URL + "/requests/" + id
	}
	return ""
}

func (g *Gate) howToApprove(id string, t *ledger.Terms) string {
	who, how := "the user to", "run `cligate approve "+id+"` in a terminal"
	if t.Approvers != nil {
		who = "the user to have someone else in " + strings.Join(t.Approvers, " and ")
	}
	if page := g.Page(id); page != "" && (t.Approvers != nil || t.Own) {
		how = "approve it at " + page
	}
	return "Ask " + who + " " + how
}
