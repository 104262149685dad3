package embed

import (
	"cmp"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"sync"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/server"
	"github.com/cligate/cligate/internal/twins"
)

func has(root *cobra.Command, name string) bool {
	return slices.ContainsFunc(root.Commands(), func(c *cobra.Command) bool { return slices.Contains(names(c), name) })
}

func (e *embedding) addCommands() {
	// Cobra gives a root any operands only while it has no subcommand, and ours must not change that.
	if e.root.Args == nil && e.root.Runnable() && !e.root.HasSubCommands() {
		e.root.Args = func(root *cobra.Command, args []string) error {
			ours := append([]string{"mcp", "help", "completion"}, e.twins...)
			if slices.ContainsFunc(root.Commands(), func(c *cobra.Command) bool { return !slices.Contains(ours, c.Name()) }) {
				return cobra.NoArgs(root, args)
			}
			return nil
		}
	}
	e.root.AddCommand(e.mcpCommand())
	if !e.Subcommands {
		return
	}
	for _, twin := range twins.Commands(twins.Host{Launch: e.launch, CLI: e.name()}) {
		if has(e.root, twin.Name()) {
			continue
		}
		skipTheRoots(twin)
		// The others run commands, which a role must get to see: an agent has a tool for each.
		if slices.Contains([]string{"search", "guide", "examples", "explain"}, twin.Name()) {
			Mark(twin, ReadOnly)
			MarkFlag(twin, "json", ReadOnly)
		} else {
			twin.PreRunE = e.refuseLostFlags
		}
		e.root.AddCommand(twin)
		e.twins = append(e.twins, twin.Name())
	}
}

func (e *embedding) mcpCommand() *cobra.Command {
	// The CLI's initializers run before any code of this command, and they may print.
	stream := sync.OnceValues(takeStdout)
	if args := os.Args[1:]; slices.Index(args, "mcp") == 0 && !slices.Contains(args, "--help") && !slices.Contains(args, "-h") {
		_, _ = stream() // RunE gets the error
	}
	var options launch.Options
	cmd := &cobra.Command{
		Use:     "mcp",
		Short:   "Serve this CLI to an AI agent, over MCP on stdin and stdout",
		Example: fmt.Sprintf("  claude mcp add %s -- %[1]s mcp", e.name()),
		Args:    cobra.NoArgs,
		PreRunE: e.refuseLostFlags,
		RunE: func(cmd *cobra.Command, _ []string) error {
			cmd.DisableFlagParsing = false // for the table
			out, err := stream()
			if err != nil {
				return err
			}
			defer restoreStdout(out)
			options, err := e.launch(options)
			if err != nil {
				return err
			}
			g, err := options.Gate(e.name())
			if err != nil {
				return err
			}
			defer g.Close()
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
			defer stop()
			return server.Serve(ctx, g, cmp.Or(e.root.Version, "(devel)"), cmd.InOrStdin(), out)
		},
	}
	skipTheRoots(cmd)
	options.Flags(cmd.Flags())
	return cmd
}

// skipTheRoots frees one of our commands from the root's hooks and required flags, which may need a login.
func skipTheRoots(cmd *cobra.Command) {
	check := cmd.Args
	cmd.Args = func(cmd *cobra.Command, args []string) error { // the last call before the hooks
		cobra.EnableTraverseRunHooks = false
		if check == nil {
			return nil
		}
		return check(cmd, args)
	}
	cmd.PersistentPreRun = func(cmd *cobra.Command, _ []string) {
		// The flags have been parsed, so this only keeps cobra from asking for the required ones.
		cmd.DisableFlagParsing, cmd.SilenceUsage = true, true
	}
	cmd.PersistentPostRun = func(*cobra.Command, []string) {}
}

// refuseLostFlags keeps a flag such as --org from being dropped without a word. One that the CLI has set
// by itself, from its config, is set again in each command.
func (e *embedding) refuseLostFlags(cmd *cobra.Command, _ []string) error {
	for _, f := range flagsOf(cmd) {
		if e.Pin == nil && f.Changed && cmd.LocalFlags().Lookup(f.Name) != f && typed(f) {
			return fmt.Errorf("--%s would not reach the commands that %s runs: set it in the environment or the config", f.Name, cmd.Name())
		}
	}
	return nil
}

func typed(f *pflag.Flag) bool {
	plain := strings.NewReplacer("_", "-", ".", "-").Replace // as a CLI may normalize them
	return slices.ContainsFunc(os.Args[1:], func(arg string) bool {
		arg, _, _ = strings.Cut(arg, "=")
		if name, long := strings.CutPrefix(arg, "--"); long {
			return strings.EqualFold(plain(name), plain(f.Name))
		}
		return f.Shorthand != "" && strings.HasPrefix(arg, "-") && strings.Contains(arg, f.Shorthand)
	})
}
