// Command cligate gives an AI agent a CLI instead of a shell. Run `cligate help`.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/twins"
	"github.com/cligate/cligate/packs"
)

// version is set by the release build.
var version = ""

// systemDir is set only by tests, which must not write the real system config.
var systemDir string

// An exitCode ends the program with nothing more to say.
type exitCode int

func (c exitCode) Error() string { return fmt.Sprintf("exit status %d", int(c)) }

func main() {
	debug.SetGCPercent(150)    // a first call then fits in the heap that needs no collection
	args := actAsShim(os.Args) // before any signal is caught
	err := rootCommand(args).ExecuteContext(untilSignalled())
	if code, ok := errors.AsType[exitCode](err); ok {
		os.Exit(int(code))
	} else if err != nil {
		fmt.Fprintln(os.Stderr, "cligate:", err)
		if len(args) > 0 && args[0] == "hook" { // after any other code the client would go on
			os.Exit(blocks)
		}
		os.Exit(1)
	}
}

// untilSignalled is signal.NotifyContext without the wait for its thread. Until that is up there is nothing to clean up.
func untilSignalled() context.Context {
	ctx, stop := context.WithCancel(context.Background())
	go func() {
		signals := make(chan os.Signal, 1)
		signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		<-signals
		stop()
	}()
	return ctx
}

func rootCommand(args []string) *cobra.Command {
	root := &cobra.Command{
		Use:   "cligate",
		Short: "Give an AI agent a CLI instead of a shell",
		Long: "cligate is an MCP server that wraps command-line programs. Reads run at once, changes ask you,\n" +
			"and credentials never reach the model.",
		Example:       "  claude mcp add git -- cligate mcp git\n  cligate check git push --force",
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetArgs(args)
	root.AddCommand(mcpCommand(), hookCommand(), shellCommand())
	if len(args) > 0 && slices.Contains([]string{"mcp", "hook", "shell"}, args[0]) { // these need not wait for the others to be built
		return root
	}
	root.AddCommand(
		serveCommand(),
		checkCommand(),
		runCommand(),
		packCommand(),
		grantCommand(),
		grantsCommand(),
		revokeCommand(),
		requestsCommand(),
		approveCommand(),
		denyCommand(),
		auditCommand(),
		undoCommand(),
		installCommand(),
		uninstallCommand(),
		shimCommand(),
		foldCommand(),
		doctorCommand(),
		versionCommand(),
	)
	host := twins.Host{Launch: func(flags launch.Options) (launch.Options, error) { return shipped(flags), nil }}
	root.AddCommand(twins.Commands(host)...)
	addCompletions(root)
	return root
}

// shipped adds what only the cligate program has: its packs, and that it can stand in for them.
func shipped(o launch.Options) launch.Options {
	o.Packs, o.Shims = packs.Library(), true
	o.Packs.SystemDir = systemDir
	return o
}

// openCatalog is for a person's own commands, which need no workspace.
func openCatalog() (*pack.Catalog, error) { return shipped(launch.Options{}).Catalog() }
