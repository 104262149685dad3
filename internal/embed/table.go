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
		t.Entries = append(t.Entries, policy.Entry{
			Path: []string{cobra.ShellCompRequestCmd}, Aliases: []string{cobra.ShellCompNoDescRequestCmd},
		})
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
		o.Unreviewed = t.traverses(cmd) && !o.Inherited && !isCobras(f) && !slices.Equal(flagMarks(f), []Effect{ReadOnly})
		e.Options = append(e.Options, o)
	})
	e.Options = append(e.Options, addedByCobra(cmd)...)
	if stopsAtOperand(*cmd.Flags()) {
		e.Traits |= policy.Stop
	}
	// Where cobra matches names loosely, what looks like an operand may be a subcommand.
	if cmd.Runnable() && (t.parsed || !cobra.EnablePrefixMatching && !cobra.EnableCaseInsensitive) {
		e.Traits |= policy.Operands
	}
	return e
}

// traverses reports whether cobra may yet read cmd's flags on its way to a subcommand.
func (t *table) traverses(cmd *cobra.Command) bool {
	return !t.parsed && cmd.Root().TraverseChildren && cmd.HasSubCommands()
}

// addedByCobra returns the flags for help and the version, as cobra gives them to the command that it runs.
func addedByCobra(cmd *cobra.Command) (options []policy.Option) {
	for _, long := range helpFlags(cmd) {
		name := strings.TrimPrefix(long, "--")
		if cmd.Flag(name) != nil {
			continue
		}
		o := policy.Option{Names: []string{long}}
		if letter := name[:1]; cmd.Flags().ShorthandLookup(letter) == nil {
			o.Names = append(o.Names, "-"+letter)
		}
		options = append(options, o)
	}
	return options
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
