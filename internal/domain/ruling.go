package domain

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/policy"
)

// A Ruling is what the roles say about a call that they do not refuse.
type Ruling struct {
	Mode      Mode
	Approvers string   // if set, only someone else in this group can preapprove it
	Capped    bool     // a ceiling says that a person decides, whatever the flags
	By        Place    // the permit or the role that decided, if a config has it
	Argv      []string // if set, what runs in place of the call's own

	// Show, if set, cuts the standard output down to what may be seen.
	Show func(ctx context.Context, output string) (string, error)
	// Blind means that neither stream may be seen.
	Blind bool

	listed  *Collection
	visible []Visibility // of that, by each role
}

// strictness orders what a change can need.
func (r Ruling) strictness() int {
	if r.Approvers != "" {
		return 3
	}
	return slices.Index([]Mode{Unasked, Ask, Preapproved}, r.Mode)
}

// Rule applies the roles to a call. Its error is a *refusal.Error.
func (d *Domain) Rule(c Call) (Ruling, error) {
	all := Ruling{Mode: Ask}
	for i, role := range d.roles {
		next, err := role.rule(c)
		if err != nil {
			return next, err
		}
		if all.listed != nil && next.listed != nil && all.listed.Name != next.listed.Name {
			return next, role.denied(c, outOfScope("command", c.Command, nil,
				"it sees this as the collection %s, not %s", next.listed.Name, all.listed.Name))
		}
		stricter := next.strictness() > all.strictness()
		winsTie := next.strictness() == all.strictness() && role.isCeiling() && !all.Capped
		if i == 0 || stricter || winsTie {
			all.Mode, all.Approvers, all.By = next.Mode, next.Approvers, next.By
		}
		if next.listed != nil {
			all.Argv, all.listed = next.Argv, next.listed
			all.visible = append(all.visible, next.visible...)
		}
		all.Blind = all.Blind || next.Blind
		all.Capped = all.Capped || role.isCeiling() && next.Mode != Unasked
	}
	if all.listed != nil {
		all.Show = func(ctx context.Context, output string) (string, error) {
			return all.listed.cut(&scene{ctx: ctx, call: c, user: d.User}, output, all.visible...)
		}
	}
	return all, nil
}

func (r *Role) rule(c Call) (Ruling, error) {
	if r == nil || c.Help && c.Verdict == policy.ReadOnly {
		return Ruling{Mode: Ask}, nil
	}
	rights := r.rights(c.CLI)
	if denial := c.offTarget(globMap(rights.Target)); denial != nil {
		return Ruling{By: r.Place}, r.denied(c, denial)
	}
	read, limited := c.Verdict == policy.ReadOnly, rights.Collections != nil
	if limited && read {
		if ruling, listed, err := r.list(c); listed {
			return ruling, err
		}
	}
	if read && !rights.hides() {
		return Ruling{Mode: Ask}, nil
	}
	return r.byPermits(c, rights)
}

// byPermits rules by the first permit that covers the call. With none, a change needs what the role's `changes` says.
func (r *Role) byPermits(c Call, rights Rights) (Ruling, error) {
	read := c.Verdict == policy.ReadOnly
	// A change, or its dry run, can print the whole of a row.
	blind := rights.Collections != nil && (!read || c.DryRun())
	otherwise := Ruling{Mode: r.Changes, By: r.Place, Blind: blind}
	var nearest *ledger.Denial
	for _, permit := range rights.Permits {
		if !permit.about(c) {
			continue
		}
		ruling := Ruling{Mode: permit.mode(), Approvers: permit.Approvers, By: permit.Place, Blind: blind}
		denial := permit.outside(c)
		if denial == nil {
			return ruling, nil
		}
		nearest = cmp.Or(nearest, denial)
		if otherwise.Mode != Refuse && ruling.strictness() > otherwise.strictness() {
			otherwise = ruling // a wider form must not need less than the plain one
		}
	}
	if !read && otherwise.Mode != Refuse && (!c.Unsandboxed || rights.Reads != "refuse") {
		return otherwise, nil
	}
	return Ruling{By: r.Place}, r.denied(c, cmp.Or(nearest, &ledger.Denial{
		Reason: "not_permitted", Subject: "command", Given: c.Command, Allowed: rights.offers(c.CLI),
		Message: "it has no permit for this command",
	}))
}

func (r *Role) denied(c Call, d *ledger.Denial) error {
	refused := refuse(refusal.RoleDenied, fmt.Sprintf("the role %s refuses %s: %s", r.title(), c.name(), d.Message), d.Reason, d)
	if r.ceiling != "" {
		return refused.WithFix("No flag, grant or approval changes this. Keep to what the role permits, or leave it to the user.")
	}
	return refused
}
