package main

import (
	"context"
	"errors"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/cligate/cligate/internal/briefing"
	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/render"
)

func runCommand() *cobra.Command {
	var options launch.Options
	var request gate.Request
	cmd := &cobra.Command{
		Use:   "run [flags] CLI ARG...",
		Short: "Run one command through the gate, and print what an agent would get",
		Long: "Run one command through the gate, and print the JSON that an agent would get. A change asks at the terminal.\n" +
			"The exit code is the command's, or 1 for a refusal.",
		Example: "  cligate run git log -3 --oneline\n  cligate run --filter '.items[].metadata.name' kubectl get pods -o json",
		Args:    cobra.MinimumNArgs(1),
	}
	flags := cmd.Flags()
	flags.SetInterspersed(false)
	options.Flags(flags)
	flags.StringVar(&request.View.Filter, "filter", "", "a jq `PROGRAM` to apply to the output")
	flags.StringVar(&request.View.Grep, "grep", "", "keep the lines that match `REGEXP`")
	flags.IntVar(&request.View.Head, "head", 0, "keep the first `N` lines")
	flags.IntVar(&request.View.Tail, "tail", 0, "keep the last `N` lines")
	flags.BoolVar(&request.Unsandboxed, "unsandboxed", false, "run a read outside the sandbox, with approval")
	flags.Bool("json", true, "print JSON, as run always does")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		g, err := shipped(options).Gate(args[0])
		if err != nil {
			return err
		}
		defer g.Close()
		defer context.AfterFunc(cmd.Context(), g.Workspace.Stop)()
		run := briefing.New(g).Run
		request.Argv, request.CanAsk = args, term.IsTerminal(int(os.Stdin.Fd()))
		result, err := run(cmd.Context(), request)
		if prompt, ok := errors.AsType[*gate.Prompt](err); ok {
			request.Ticket, request.Approved = prompt.Ticket, confirm(cmd, prompt.Message+"\nRun this command?")
			result, err = run(cmd.Context(), request)
		}
		if err != nil {
			return refuse(cmd, err)
		}
		if err := render.Print(cmd.OutOrStdout(), result); err != nil || result.OK {
			return err
		}
		return exitCode(max(*result.ExitCode, 1))
	}
	return cmd
}

// refuse prints the refusal object, as a tool would give it.
func refuse(cmd *cobra.Command, err error) error {
	refused := refusal.From(err)
	if refused.Output != "" { // it goes when this process does
		refused.Output = ""
		refused.Fix = "Narrow the output with --filter, --grep, --head or --tail. " +
			"If it was a change, see its exit code before you repeat it."
	}
	if err := render.Print(cmd.OutOrStdout(), refused); err != nil {
		return err
	}
	return exitCode(1)
}
