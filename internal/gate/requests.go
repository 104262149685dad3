package gate

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/refusal"
)

// lacksGrant reports whether a request may make up for the refusal.
func lacksGrant(err error) bool {
	return refusal.Is(err) && refusal.From(err).Code == refusal.NotPreapproved
}

// request returns the id under which a person has approved these changes, which uses the approval up.
// If nobody has, it returns denied with the id of a request that waits. line is the text that they are part of, if any.
func (g *Gate) request(ctx context.Context, changes []*job, line string, denied error) (id string, err error) {
	first := changes[0]
	if g.Ledger == nil {
		return "", denied
	}
	sum := sha256.New()
	_, _ = fmt.Fprintf(sum, "%q %q %q", g.who, g.Role, line) // a hash takes every write
	for _, j := range changes {
		_, _ = fmt.Fprintf(sum, " %x", bind(j))
	}
	r := g.record(ledger.Requested, changes[gravestOf(changes)])
	r.Binding = fmt.Sprintf("%x", sum.Sum(nil))
	if id, err = g.Ledger.Redeem(ctx, r.Binding, g.who); err != nil {
		return "", notRecorded(first, err)
	} else if id != "" {
		return id, nil
	}
	r.Call, r.Prompt = "", promptFor(changes)
	for _, j := range changes {
		r.Prompt = j.Masker()(r.Prompt)
	}
	if id, _, err = g.Ledger.Request(ctx, r); err != nil {
		return "", notRecorded(first, err)
	}
	refused := *refusal.From(denied)
	refused.Request = id
	refused.Fix = "Ask the user to run `cligate approve " + id + "` in a terminal, and then make the same call again. Otherwise: " + refused.Fix
	return "", &refused
}
