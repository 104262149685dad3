package domain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/policy"
)

// This file puts roles, conditions and the terms of grants into words.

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
	}
	if r.ceiling != "" {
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

// Describe says what terms cover, one line for each point.
func Describe(t ledger.Terms) []string {
	operands := "ANY"
	if t.Operands != nil {
		operands = cmp.Or(policy.Quote(t.Operands...), "none")
	}
	lines := []string{"command: " + t.CLI + " " + t.Command, "operands: " + operands}
	add := func(label, text string) {
		if text != "" {
			lines = append(lines, label+": "+text)
		}
	}
	add("for", recipients(t))
	if t.Once {
		add("uses", "one")
	}
	add("target", globList(t.Target))
	add("folder", t.Dir)
	add("options", globList(t.Allow))
	add("each call at most", t.Max.String())
	add("each day at most", t.Daily.String())
	for _, effect := range t.Effects {
		if slices.Contains(policy.Effects, policy.Effect(effect)) {
			add("also", policy.Effect(effect).Reason())
		}
	}
	if t.Irreversible {
		add("also", "forms that CANNOT BE UNDONE")
	}
	return lines
}

func recipients(t ledger.Terms) string {
	names := slices.Clone(t.Users)
	for _, group := range t.Groups {
		names = append(names, "the group "+group)
	}
	return cmp.Or(strings.Join(names, ", "), "ANYONE who uses this ledger")
}
