package domain

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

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
		switch {
		case err != nil:
			return next, err
		case all.listed != nil && next.listed != nil && all.listed.Name != next.listed.Name:
			return next, role.denied(c, outOfScope("command", c.Command, nil, "it sees this as the collection %s, not %s", next.listed.Name, all.listed.Name))
		case i == 0, next.strictness() > all.strictness(), next.strictness() == all.strictness() && role.isCeiling() && !all.Capped:
			all.Mode, all.Approvers, all.By = next.Mode, next.Approvers, next.By
		}
		if next.listed != nil {
			all.Argv, all.listed, all.visible = next.Argv, next.listed, append(all.visible, next.visible...)
		}
		all.Blind, all.Capped = all.Blind || next.Blind, all.Capped || role.isCeiling() && next.Mode != Unasked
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
	// A change, or its dry run, can print the whole of a row.
	blind := limited && (!read || c.DryRun())
	otherwise, nearest := Ruling{Mode: r.Changes, By: r.Place, Blind: blind}, (*ledger.Denial)(nil)
	for _, permit := range rights.Permits {
		if !permit.about(c) {
			continue
		}
		ruling, denial := Ruling{Mode: permit.mode(), Approvers: permit.Approvers, By: permit.Place, Blind: blind}, permit.outside(c)
		if denial == nil {
			return ruling, nil
		}
		if nearest = cmp.Or(nearest, denial); otherwise.Mode != Refuse && ruling.strictness() > otherwise.strictness() {
			otherwise = ruling // a wider form must not need less than the plain one
		}
	}
	if !read && otherwise.Mode != Refuse && (!c.Unsandboxed || rights.Reads != "refuse") {
		return otherwise, nil
	}
	return Ruling{By: r.Place}, r.denied(c, cmp.Or(nearest, &ledger.Denial{
		Reason: "not_permitted", Subject: "command", Given: c.Command, Allowed: rights.offers(c.CLI), Message: "it has no permit for this command",
	}))
}

func (r *Role) denied(c Call, d *ledger.Denial) error {
	refused := refuse(refusal.RoleDenied, fmt.Sprintf("the role %s refuses %s: %s", r.title(), c.name(), d.Message), d.Reason, d)
	if r.ceiling != "" {
		return refused.WithFix("No flag, grant or approval changes this. Keep to what the role permits, or leave it to the user.")
	}
	return refused
}

// offers lists what the role's permits and collections let through.
func (rights Rights) offers(cli *CLI) (lines []string) {
	for _, p := range rights.Permits {
		if p.reversible {
			p.Commands = cli.reversible()
		}
		line := strings.Join(slices.Concat(p.Commands, p.Intents), " | ")
		if line == "" {
			continue
		}
		if limits := slices.Concat(p.Operands, p.Options, strings.Fields(globList(globMap(p.Target)))); len(limits) > 0 {
			line += " [" + strings.Join(limits, " ") + "]"
		}
		needs := string(p.mode())
		if p.Approvers != "" {
			needs = "approved by someone else in " + p.Approvers
		}
		lines = append(lines, line+" ("+needs+")")
	}
	for _, c := range cli.Collections {
		if _, visible := rights.Collections[c.Name]; visible {
			lines = append(lines, policy.Quote(c.Argv...))
		}
	}
	return lines
}

// reversible lists the commands that the pack marks so.
func (cli *CLI) reversible() (patterns []string) {
	_, _ = cli.Policy.Find() // this loads the rules; every call reports a broken pack
	for _, rule := range cli.Policy.Rules() {
		if rule.Reversible {
			patterns = append(patterns, rule.Commands...)
		}
	}
	return patterns
}

// Rules says, one line each, what the role and the conditions ask of a CLI's commands.
func (d *Domain) Rules(cli *CLI) (lines []string) {
	for _, role := range d.roles {
		lines = append(lines, role.rules(cli)...)
	}
	for _, c := range cli.Conditions {
		if c.test != nil {
			lines = append(lines, strings.Join(c.Commands, " | ")+" may fail on "+c.summary())
		}
	}
	return lines
}

func (r *Role) rules(cli *CLI) (lines []string) {
	if r == nil {
		return nil
	} else if r.ceiling != "" {
		lines = append(lines, "the role "+r.title()+" is the most that can be allowed:")
	}
	rights := r.rights(cli)
	if len(rights.Target) > 0 {
		lines = append(lines, "only on the target "+globList(globMap(rights.Target)))
	}
	if rights.hides() {
		lines = append(lines, "reads need a permit too")
	}
	for _, offer := range rights.offers(cli) {
		lines = append(lines, "permits "+offer)
	}
	return append(lines, "any other change: "+string(r.Changes))
}

func (r *Role) rights(cli *CLI) Rights {
	if r == nil {
		return Rights{}
	}
	rights := r.CLIs[cli.Policy.Name]
	if r.local {
		rights.Permits = append(slices.Clip(rights.Permits), Permit{Run: Unasked, reversible: true})
	}
	return rights
}
