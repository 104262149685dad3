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

// A Ruling is what the role says about a call that it does not refuse.
type Ruling struct {
	Mode Mode
	Argv []string // if set, what runs in place of the call's own

	// Show, if set, cuts the standard output down to what may be seen.
	Show func(ctx context.Context, output string) (string, error)
	// Blind means that neither stream may be seen.
	Blind bool
}

// Rule applies the role to a call. Its error is a *refusal.Error.
func (d *Domain) Rule(c Call) (Ruling, error) {
	role := d.Role
	if role == nil || c.Help && c.Verdict == policy.ReadOnly {
		return Ruling{Mode: Ask}, nil
	}
	rights := d.rights(c.CLI)
	if denial := c.offTarget(globMap(rights.Target)); denial != nil {
		return Ruling{}, role.denied(c, denial)
	}
	read, limited := c.Verdict == policy.ReadOnly, rights.Collections != nil
	if limited && read {
		if ruling, listed, err := d.list(c, rights); listed {
			return ruling, err
		}
	}
	if read && !rights.hides() {
		return Ruling{Mode: Ask}, nil
	}
	// A change, or its dry run, can print the whole of a row.
	ruling, nearest := Ruling{Blind: limited && (!read || c.DryRun())}, (*ledger.Denial)(nil)
	otherwise := role.Changes
	for _, permit := range rights.Permits {
		if !permit.about(c) {
			continue
		}
		denial := permit.outside(c)
		if ruling.Mode = cmp.Or(permit.Run, Ask); denial == nil {
			return ruling, nil
		}
		if nearest = cmp.Or(nearest, denial); permit.Run == Preapproved && otherwise == Ask {
			otherwise = Preapproved // a wider form must not need less than the plain one
		}
	}
	if ruling.Mode = otherwise; !read && otherwise != Refuse && (!c.Unsandboxed || rights.Reads != "refuse") {
		return ruling, nil
	}
	return Ruling{}, role.denied(c, cmp.Or(nearest, &ledger.Denial{
		Reason: "not_permitted", Subject: "command", Given: c.Command, Allowed: d.offers(c.CLI, rights), Message: "it has no permit for this command",
	}))
}

func (r *Role) denied(c Call, d *ledger.Denial) error {
	return refuse(refusal.RoleDenied, fmt.Sprintf("the role %s refuses %s: %s", r.Name, c.name(), d.Message), d.Reason, d)
}

// offers lists what the role's permits and collections let through.
func (d *Domain) offers(cli *CLI, rights Rights) (lines []string) {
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
		lines = append(lines, line+" ("+string(cmp.Or(p.Run, Ask))+")")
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
	if d.Role != nil {
		rights := d.rights(cli)
		if len(rights.Target) > 0 {
			lines = append(lines, "only on the target "+globList(globMap(rights.Target)))
		}
		if rights.hides() {
			lines = append(lines, "reads need a permit too")
		}
		for _, offer := range d.offers(cli, rights) {
			lines = append(lines, "permits "+offer)
		}
		lines = append(lines, "any other change: "+string(d.Role.Changes))
	}
	for _, c := range cli.Conditions {
		if c.test != nil {
			lines = append(lines, strings.Join(c.Commands, " | ")+" may fail on "+c.summary())
		}
	}
	return lines
}

func (d *Domain) rights(cli *CLI) Rights {
	if d.Role == nil {
		return Rights{}
	}
	rights := d.Role.CLIs[cli.Policy.Name]
	if d.Role.local {
		rights.Permits = append(slices.Clip(rights.Permits), Permit{Run: Unasked, reversible: true})
	}
	return rights
}
