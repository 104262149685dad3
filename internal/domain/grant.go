package domain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/policy"
)

// remembered is how long a refusal goes on saying "expired" and not "none".
const remembered = 24 * time.Hour

// Preapprove pays for the call out of a grant that covers it, and records start in the same step. It
// returns what the agent should know of that grant. If none covers the call, the error is a *refusal.Error.
func (c Call) Preapprove(ctx context.Context, l *ledger.Ledger, start ledger.Record) (note string, err error) {
	g, err := c.pay(ctx, l, func(g ledger.Grant, cost ledger.Amounts) error {
		start.Grant, start.Spent, start.Approval = g.ID, cost, "grant"
		return l.Spend(ctx, start)
	})
	if err != nil {
		return "", err
	}
	return paidNote(ctx, l, g), nil
}

// Covered is Preapprove, but it spends and records nothing.
func (c Call) Covered(ctx context.Context, l *ledger.Ledger) error {
	_, err := c.pay(ctx, l, func(ledger.Grant, ledger.Amounts) error { return nil })
	return err
}

// pay offers spend each grant that covers the call, until one does not give a *ledger.Denial.
func (c Call) pay(ctx context.Context, l *ledger.Ledger, spend func(ledger.Grant, ledger.Amounts) error) (ledger.Grant, error) {
	grants, err := l.Grants(ctx, l.Now().Add(-remembered))
	if err != nil {
		return ledger.Grant{}, err
	}
	nearest, best := &ledger.Denial{Reason: "no_preapproval", Message: "there is none for it"}, 1
	var newest time.Time
	for _, g := range grants {
		if g.CLI != c.CLI.Policy.Name || g.Command != c.Command {
			continue
		}
		cost, denial := c.cost(g)
		if denial == nil {
			err := spend(g, cost)
			denial, _ = errors.AsType[*ledger.Denial](err)
			if denial == nil {
				return g, err
			}
		}
		if rank := closeness(g, denial); rank > best || rank == best && !g.Issued.Before(newest) {
			nearest, best, newest = denial, rank, g.Issued
		}
	}
	return ledger.Grant{}, c.denied(nearest)
}

// closeness ranks denials, so that the agent hears of the grant that came nearest to covering the call: of equals, the newest.
func closeness(g ledger.Grant, d *ledger.Denial) (rank int) {
	if g.Status == ledger.Active {
		rank++
	}
	if d.Reason != "not_in_scope" {
		rank++
	}
	return rank
}

func paidNote(ctx context.Context, l *ledger.Ledger, g ledger.Grant) string {
	note := "It ran under grant " + g.ID + "."
	if len(g.Daily) == 0 {
		return note
	}
	grants, _ := l.Grants(ctx, l.Now()) // the call is paid for, with or without this note
	if i := slices.IndexFunc(grants, func(now ledger.Grant) bool { return now.ID == g.ID }); i >= 0 {
		note += " Left today: " + grants[i].Left.String() + "."
	}
	return note
}

// cost returns what the call would take from the grant, or why the grant does not cover it.
func (c Call) cost(g ledger.Grant) (ledger.Amounts, *ledger.Denial) {
	cost, denial := c.measure(g)
	if outside := cmp.Or(c.CLI.notFor(g.Terms), c.outside(c.boundTarget(g.Terms))); outside != nil {
		denial = outside
	} else if unusable := g.Usable(); unusable != nil {
		return nil, unusable
	}
	if denial != nil {
		denial.Grant, denial.Message = g.ID, "the nearest is "+g.ID+", but "+denial.Message
		return nil, denial
	}
	return cost, g.Affords(cost)
}

// notFor says why the caller may not use a grant, or returns nil. A login alone is that person on any machine.
func (cli *CLI) notFor(t ledger.Terms) *ledger.Denial {
	name := cli.Caller.Name
	login, _, _ := strings.Cut(name, "@")
	inGroup := slices.ContainsFunc(t.Groups, func(group string) bool { return slices.Contains(cli.Caller.Groups, group) })
	if len(t.Users)+len(t.Groups) == 0 || inGroup || policy.Fits(name, t.Users...) || policy.Fits(login, t.Users...) {
		return nil
	}
	return outOfScope("user", name, nil, "it is for %s, not for %s", recipients(t), name)
}

// boundTarget closes the parts of the call's target that the terms do not know, such as another identity.
func (c Call) boundTarget(t ledger.Terms) ledger.Terms {
	target := map[string][]string{}
	for name := range c.target() {
		target[name] = nil
	}
	maps.Copy(target, t.Target)
	t.Target = target
	return t
}

// measure reads the amounts off the call. A table does not say whether a repeated option adds up or the
// last one wins, so each value must keep to the cap, and all of them count: once for each thing that is changed.
func (c Call) measure(g ledger.Grant) (ledger.Amounts, *ledger.Denial) {
	cost := ledger.Amounts{ledger.Calls: ledger.Count(1)}
	subjectsOnce := sync.OnceValues(func() ([]string, error) { return c.CLI.Fact("subjects", c.Call) })
	for _, name := range limitedOptions(g.Terms) {
		values := c.values(name)
		if len(values) == 0 {
			return nil, invalidParam(name, "", "it limits %s, which the call does not give", name)
		}
		subjects, err := subjectsOnce()
		if _, summed := g.Daily[name]; summed && err != nil {
			return nil, invalidParam(name, "", "it sums %s over what the call changes, which cannot be counted (%v)", name, err)
		}
		for _, text := range values {
			value, err := ledger.ParseAmount(text)
			if err != nil {
				return nil, invalidParam(name, text, "it limits %s, and %v", name, err)
			}
			if denial := overCap(g, name, value); denial != nil {
				return nil, denial
			}
			for range max(len(subjects), 1) {
				cost[name] = cost[name].Plus(value)
			}
		}
	}
	return cost, nil
}

// limitedOptions returns the options that the terms cap or sum, sorted.
func limitedOptions(t ledger.Terms) []string {
	meters := ledger.Amounts{}
	maps.Copy(meters, t.Max)
	maps.Copy(meters, t.Daily)
	delete(meters, ledger.Calls)
	return slices.Sorted(maps.Keys(meters))
}

func invalidParam(option, given, format string, args ...any) *ledger.Denial {
	return &ledger.Denial{Reason: "invalid_param", Subject: option, Given: given, Message: fmt.Sprintf(format, args...)}
}

func overCap(g ledger.Grant, option string, value ledger.Amount) *ledger.Denial {
	limit, capped := g.Max[option]
	if !capped || !value.Exceeds(limit) {
		return nil
	}
	denial := &ledger.Denial{
		Reason: "amount_exceeded", Subject: option, Value: &value, Limit: &limit,
		Message: fmt.Sprintf("%s is %s, over its limit of %s", option, value, limit),
	}
	if left, summed := g.Left[option]; summed {
		denial.Left = &left
	}
	return denial
}

func (c Call) denied(d *ledger.Denial) *refusal.Error {
	refused := refuse(refusal.NotPreapproved, c.name()+" needs a grant, and "+d.Message, d.Reason, d)
	if unclear := c.unclear(); unclear != nil {
		return refused.WithFix("No grant can cover this call, since " + unclear.Message + ". Leave it to the user.")
	}
	line, err := c.GrantLine()
	if err != nil {
		return refused.WithFix("No grant can be suggested for this call (" + err.Error() + "). Leave it to the user.")
	}
	fix := "Ask the user to run this in a terminal: "
	if d.Grant != "" {
		fix = "Keep within the grants in " + c.CLI.Policy.Name + "://grants, or ask the user to run this in a terminal: "
	}
	return refused.WithFix(fix + line)
}
