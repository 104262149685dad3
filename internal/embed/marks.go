package embed

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cligate/cligate/policy"
)

// An Effect is one mark. Its Kind is one of those below, or a policy.Effect.
type Effect struct{ Kind, Instead string }

// The marks that are no policy.Effect.
var (
	ReadOnly     = Effect{Kind: "read-only"}
	Irreversible = Effect{Kind: "irreversible"}
	ReadsFile    = Effect{Kind: "reads-file"}
	DryRun       = Effect{Kind: "dry-run"}
	Yes          = Effect{Kind: "yes"}
	AddedToReads = Effect{Kind: "added-to-reads"}
)

// needsFlag reports whether only a boolean flag can have the mark.
func needsFlag(e Effect) bool { return e == DryRun || e == Yes || e == AddedToReads }

// Fenced is the Kind of what the build fence refuses.
const Fenced = "fence"

// Marks are kept in cobra's annotations, so that they go wherever their command goes.
const annotation, separator = "cligate", "\x00"

// Mark stores a command's effects.
func Mark(cmd *cobra.Command, effects ...Effect) {
	if slices.ContainsFunc(effects, needsFlag) {
		panic(fmt.Sprintf("cligate: DryRun, Yes and AddedToReads are for a flag, not for the command %s", cmd.Name()))
	}
	annotate(cmd, annotation, encode(effects)...)
}

func annotate(cmd *cobra.Command, key string, words ...string) {
	if cmd.Annotations == nil {
		cmd.Annotations = map[string]string{}
	}
	for _, word := range words {
		cmd.Annotations[key] += word + separator
	}
}

// MarkFlag stores a flag's effects.
func MarkFlag(cmd *cobra.Command, name string, effects ...Effect) {
	f := cmd.LocalFlags().Lookup(name)
	switch {
	case f == nil:
		panic(fmt.Sprintf("cligate: the command %s does not define the flag %q", cmd.Name(), name))
	case slices.ContainsFunc(effects, needsFlag) && arity(f) != policy.Flag:
		panic(fmt.Sprintf("cligate: DryRun, Yes and AddedToReads need a boolean flag, and --%s of %s is not one", name, cmd.Name()))
	case f.Annotations == nil:
		f.Annotations = map[string][]string{}
	}
	f.Annotations[annotation] = append(f.Annotations[annotation], encode(effects)...)
}

func encode(effects []Effect) (words []string) {
	for _, e := range effects {
		if e.Kind == "" {
			panic("cligate: an Effect is empty")
		}
		words = append(words, e.Kind+" "+e.Instead)
	}
	return words
}

func decode(words []string) (effects []Effect) {
	for _, word := range words {
		if kind, instead, ok := strings.Cut(word, " "); ok {
			effects = append(effects, Effect{kind, instead})
		}
	}
	return withImplied(effects)
}

// withImplied adds the effects that others imply.
func withImplied(effects []Effect) []Effect {
	if slices.Contains(effects, Irreversible) && !slices.Contains(effects, Effect{Kind: string(policy.ChangesLocal)}) {
		return append(slices.Clip(effects), Effect{Kind: string(policy.ChangesRemote)})
	}
	return effects
}

func marksOf(cmd *cobra.Command) []Effect {
	return decode(strings.Split(cmd.Annotations[annotation], separator))
}

func flagMarks(f *pflag.Flag) []Effect { return decode(f.Annotations[annotation]) }

// effectsOf returns a command's own effects, and those that it inherits. A command that can run may still
// be a mere group, which prints its help.
func effectsOf(cmd *cobra.Command) []Effect {
	effects := marksOf(cmd)
	reads := slices.Contains(effects, ReadOnly)
	for at := cmd.Parent(); passesMarksDown(at); at = at.Parent() {
		for _, e := range marksOf(at) {
			if e != ReadOnly && (!reads || !at.Runnable() || e.Kind == string(policy.PrintsSecret)) {
				effects = append(effects, e)
			}
		}
	}
	return effects
}

// passesMarksDown is false for a root that runs by itself, and for what lies above the root.
func passesMarksDown(cmd *cobra.Command) bool {
	return cmd != nil && (cmd.HasParent() || !cmd.Runnable())
}
