package embed

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cligate/cligate/policy"
)

// This file turns a command's marks into rules.

func (t *table) addRules(cmd *cobra.Command) {
	effects := effectsOf(cmd)
	known := slices.ContainsFunc(effects, func(e Effect) bool { return e != ReadsFile })
	if slices.Contains(effects, ReadOnly) || !known && isHelp(cmd) {
		t.reads = append(t.reads, pattern(cmd))
	} else if !known {
		t.ask(cmd, "", "is not marked as read-only")
	}
	for _, e := range effects {
		t.effect(cmd, e, nil, "$*")
	}
	t.addOperandRules(cmd)
	if t.traverses(cmd) { // cobra then takes -- for a flag with a value, and looks on
		t.ask(cmd, "$--", "may name a subcommand after --")
	}
	if cmd.DisableFlagParsing { // it reads its arguments itself, so a flag's mark can only make it stricter
		t.ask(cmd, "args /-.*/", "reads its flags itself")
	}
	t.addFlagRules(cmd)
}

func (t *table) addFlagRules(cmd *cobra.Command) {
	var unmarked []string
	for _, f := range flagsOf(cmd) {
		name := "--" + f.Name
		given := name
		if arity(f) == policy.Flag && f.DefValue != "false" {
			given += " or " + name + "=false"
		}
		marks := flagMarks(f)
		if marks == nil && !isCobras(f) {
			unmarked = append(unmarked, given)
		}
		for _, e := range marks {
			switch {
			case cmd.DisableFlagParsing && needsFlag(e):
			case e == AddedToReads:
				t.addToReads(cmd, f)
			default:
				t.effect(cmd, e, policy.Many[string]{given}, name)
			}
		}
	}
	if unmarked != nil {
		t.ask(cmd, strings.Join(unmarked, " or "), "has a flag that is not marked")
	}
}

func (t *table) addToReads(cmd *cobra.Command, f *pflag.Flag) {
	t.ask(cmd, "--"+f.Name+"=false", "switches off a flag that reads need")
	if cmd.Flag(f.Name) == f { // and not a parent's own, which must stand ahead of cmd
		t.rule(cmd, policy.Rule{For: "reads", Add: policy.Many[string]{"--" + f.Name}})
	}
}

// effect adds the rule for one mark. subject selects the flag or the operands that it is on.
func (t *table) effect(cmd *cobra.Command, e Effect, when policy.Many[string], subject string) {
	r := policy.Rule{When: when}
	switch e.Kind {
	case ReadOnly.Kind:
		return
	case DryRun.Kind:
		r.When, r.DryRun = policy.Many[string]{subject}, true
	case Yes.Kind:
		r.When, r.For, r.Add = nil, "changes", policy.Many[string]{subject}
	case ReadsFile.Kind:
		r.Paths = policy.Many[string]{subject, subject + " split"}
	case Irreversible.Kind:
		r.Irreversible = true
	case Fenced:
		r.Fence, r.Instead = true, cmp.Or(e.Instead, "Leave this to the user.")
	default:
		r.Effect, r.Instead = policy.Many[policy.Effect]{policy.Effect(e.Kind)}, cmp.Or(e.Instead, "Leave this to the user.")
	}
	t.rule(cmd, r)
}

func (t *table) rule(cmd *cobra.Command, r policy.Rule) {
	r.Commands, r.File = policy.Many[string]{pattern(cmd)}, "the marks of "+cmd.CommandPath()
	t.Rules = append(t.Rules, &r)
}

func (t *table) ask(cmd *cobra.Command, when, why string) {
	r := policy.Rule{Effect: policy.Many[policy.Effect]{policy.Ask}, Why: why}
	if when != "" {
		r.When = policy.Many[string]{when}
	}
	t.rule(cmd, r)
}

// isHelp reports whether cmd is cobra's help command, the only one that is unavailable for no stated reason.
func isHelp(cmd *cobra.Command) bool {
	return !cmd.IsAvailableCommand() && !cmd.Hidden && cmd.Deprecated == ""
}
