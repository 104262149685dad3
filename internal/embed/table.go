package embed

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cligate/cligate/policy"
)

// A table is a command tree and its marks, as entries and rules.
type table struct {
	policy.Part
	reads  []string
	parsed bool // cobra has already told commands from operands
}

func path(cmd *cobra.Command) []string {
	if !cmd.HasParent() {
		return nil
	}
	return append(path(cmd.Parent()), cmd.Name())
}

func arity(f *pflag.Flag) policy.Arity {
	switch {
	case f.NoOptDefVal == "":
		return policy.Value
	case f.NoOptDefVal == "true" && f.Value.Type() == "bool":
		return policy.Flag
	}
	return policy.Optional
}

// isCobras reports whether cobra answers the flag itself, and runs no command.
func isCobras(f *pflag.Flag) bool {
	return f.Name == "help" || f.Annotations[cobra.FlagSetByCobraAnnotation] != nil
}

// stopsAtOperand finds out what SetInterspersed has set, which has no getter.
func stopsAtOperand(flags pflag.FlagSet) bool {
	_ = flags.ParseAll([]string{"operand", "--"}, nil) // on a copy, and with no flag to fail
	return len(flags.Args()) == 2
}

// add takes in cmd and all below it. With ambiguous, a word on the way to it also names another command.
func (t *table) add(cmd *cobra.Command, ambiguous bool) {
	t.Entries = append(t.Entries, t.entry(cmd))
	if !cmd.DisableFlagParsing {
		t.rule(cmd, policy.Rule{When: policy.Many[string]{strings.Join(helpFlags(cmd), " or ")}, Help: true})
	}
	if cmd.Runnable() {
		t.addRules(cmd)
	}
	if ambiguous && !t.parsed {
		t.ask(cmd, "", "shares a name or an alias with another command")
	}
	owners := map[string]int{}
	for _, child := range cmd.Commands() {
		for _, name := range names(child) {
			owners[name]++
		}
	}
	for _, child := range cmd.Commands() {
		t.add(child, ambiguous || slices.ContainsFunc(names(child), func(name string) bool { return owners[name] > 1 }))
	}
	// Cobra adds this one only when it is called, and it would pass for an operand.
	if !cmd.HasParent() && owners[cobra.ShellCompRequestCmd] == 0 {
		t.Entries = append(t.Entries, policy.Entry{Path: []string{cobra.ShellCompRequestCmd}, Aliases: []string{cobra.ShellCompNoDescRequestCmd}})
	}
}

// entry describes the flags and operands that cmd takes.
func (t *table) entry(cmd *cobra.Command) policy.Entry {
	e := policy.Entry{Path: path(cmd), Aliases: cmd.Aliases}
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		o := policy.Option{Names: []string{"--" + f.Name}, Arity: arity(f), Inherited: cmd.PersistentFlags().Lookup(f.Name) == f}
		if f.Shorthand != "" {
			o.Names = append(o.Names, "-"+f.Shorthand)
		}
		// Given ahead of a subcommand, it could be taken for that one's flag of the same name.
		o.Unreviewed = !t.parsed && cmd.Root().TraverseChildren && cmd.HasSubCommands() && !o.Inherited &&
			!isCobras(f) && !slices.Equal(decode(f.Annotations[annotation]), []Effect{ReadOnly})
		e.Options = append(e.Options, o)
	})
	// As cobra does for the command that it runs.
	for _, name := range helpFlags(cmd) {
		if o := (policy.Option{Names: []string{name}}); cmd.Flag(name[2:]) == nil {
			if cmd.Flags().ShorthandLookup(name[2:3]) == nil {
				o.Names = append(o.Names, name[1:3])
			}
			e.Options = append(e.Options, o)
		}
	}
	if stopsAtOperand(*cmd.Flags()) {
		e.Traits |= policy.Stop
	}
	// Where cobra matches names loosely, what looks like an operand may be a subcommand.
	if cmd.Runnable() && (t.parsed || !cobra.EnablePrefixMatching && !cobra.EnableCaseInsensitive) {
		e.Traits |= policy.Operands
	}
	return e
}

func helpFlags(cmd *cobra.Command) []string {
	if cmd.Version == "" {
		return []string{"--help"}
	}
	return []string{"--help", "--version"}
}

func names(cmd *cobra.Command) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(cmd.Aliases, []string{cmd.Name()}))))
}

func pattern(cmd *cobra.Command) string { return cmp.Or(strings.Join(path(cmd), " "), ".") }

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
	if !t.parsed && cmd.Root().TraverseChildren && cmd.HasSubCommands() { // cobra then takes -- for a flag with a value, and looks on
		t.ask(cmd, "$--", "may name a subcommand after --")
	}
	if cmd.DisableFlagParsing { // it reads its arguments itself, so a flag's mark can only make it stricter
		t.ask(cmd, "args /-.*/", "reads its flags itself")
	}
	var unmarked []string
	for _, f := range flagsOf(cmd) {
		name := "--" + f.Name
		given := name
		if arity(f) == policy.Flag && f.DefValue != "false" {
			given += " or " + name + "=false"
		}
		marks := decode(f.Annotations[annotation])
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

// flagsOf returns the flags that can be given on the way to cmd.
func flagsOf(cmd *cobra.Command) (flags []*pflag.Flag) {
	take := func(f *pflag.Flag) { flags = append(flags, f) }
	cmd.LocalFlags().VisitAll(take)
	cmd.InheritedFlags().VisitAll(take)
	if cmd.Root().TraverseChildren {
		cmd.VisitParents(func(parent *cobra.Command) { parent.LocalNonPersistentFlags().VisitAll(take) })
	}
	return flags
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
