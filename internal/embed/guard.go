package embed

import (
	"os"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cligate/cligate/internal/guard"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/pack"
)

// guard ends the process if the command that cobra is about to run is refused.
func (e *embedding) guard() {
	env := os.Environ()
	if !guard.Marked(env) {
		return
	}
	for _, cmd := range called(e.root) {
		program, _ := os.Executable() // it is not started
		o := launch.Options{Packs: pack.Library{Live: e.live(true)}, Env: env, Program: program}
		if _, refused := guard.Check(o, e.name(), commandLine(cmd)); refused != nil {
			refused.Exit()
		}
	}
}

// called returns the commands that cobra has chosen to run in this process.
func called(cmd *cobra.Command) (all []*cobra.Command) {
	if cmd.CalledAs() != "" {
		all = append(all, cmd)
	}
	for _, child := range cmd.Commands() {
		all = append(all, called(child)...)
	}
	return all
}

// commandLine spells out what cobra has parsed, so that no abbreviation, alias or SetArgs can hide it.
func commandLine(cmd *cobra.Command) (argv []string) {
	give := func(f *pflag.Flag) {
		if !f.Changed {
			return
		}
		values := []string{f.Value.String()}
		if list, ok := f.Value.(pflag.SliceValue); ok && len(list.GetSlice()) > 0 {
			values = list.GetSlice()
		}
		for _, value := range values {
			argv = append(argv, "--"+f.Name+"="+value)
		}
	}
	var way []*cobra.Command
	for at := cmd; at.HasParent(); at = at.Parent() {
		way = append(way, at)
	}
	for _, at := range slices.Backward(way) {
		at.Parent().LocalNonPersistentFlags().VisitAll(give) // with TraverseChildren
		argv = append(argv, at.Name())
	}
	if cmd.DisableFlagParsing { // cobra has kept nothing
		if found, args, _ := cmd.Root().Find(os.Args[1:]); found == cmd {
			return append(argv, args...)
		}
	}
	cmd.Flags().VisitAll(give)
	return slices.Concat(argv, []string{"--"}, cmd.Flags().Args())
}
