package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/hook"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/refusal"
)

// The exit codes of a hook that stops the call, and of a command that could not be run.
const (
	blocks    = 2
	cannotRun = 126
)

func hookCommand() *cobra.Command {
	options, within := launch.Options{Env: os.Environ()}, ""
	cmd := &cobra.Command{
		Use:   "hook CLIENT [CLI...]",
		Short: "Answer a client's hook, so that its own shell and file tools go through the gate",
		Long: "Read one event of a client's hook as JSON, and print the answer. `cligate install` sets this up.\n" +
			"With no CLI, it gates all that have a pack. The clients are " + strings.Join(hook.Clients(), ", ") + ".",
		Example: `  echo '{"hook_event_name":"PreToolUse","tool_name":"Bash","tool_input":{"command":"git push"}}' | cligate hook claude`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("name the client, as in `cligate hook claude`")
			}
			options.Client = args[0]
			h := hook.Hook{Options: shipped(options), CLIs: args[1:], Within: within}
			return h.Answer(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
	options.Flags(cmd.Flags())
	cmd.Flags().StringVar(&within, "within", "", "answer only the sessions in `FOLDER` and its worktrees")
	return cmd
}

// shellCommand is what the hook has a line run by.
func shellCommand() *cobra.Command {
	var shell, rest string
	cmd := &cobra.Command{
		Use:    "shell NOTES LINE",
		Hidden: true,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			options, exit := shipped(launch.Options{Env: os.Environ()}), 0
			switch {
			case rest != "":
				err = hook.Rest(cmd.Context(), options, rest)
			case len(args) != 2:
				err = errors.New("this command is for the hook's own use")
			case shell != "":
				exit, err = hook.Rerun(cmd.Context(), options, shell, args[0], args[1])
			default:
				exit, err = hook.Shell(cmd.Context(), options, args[0], args[1])
			}
			return exitWith(exit, err)
		},
	}
	cmd.Flags().SetInterspersed(false)
	cmd.Flags().StringVar(&shell, "in", "", "the `SHELL` that the client had started")
	cmd.Flags().StringVar(&rest, "rest", "", "mask the input, with the secrets in `FILE` too")
	return cmd
}

// standIn does not return if the program was started as one of a hook's shims.
func standIn(name string, argv []string, env environ.Env) {
	if shims := hook.ShimsFor(argv[0], env); shims != "" {
		exit, err := hook.StandIn(untilSignalled(), shipped(launch.Options{Env: env}), shims, append([]string{name}, argv[1:]...))
		os.Exit(int(exitWith(exit, err)))
	}
}

// exitWith reports an error as a shell does one that kept a command from running.
func exitWith(exit int, err error) exitCode {
	switch {
	case err == nil:
		return exitCode(exit)
	case refusal.Is(err):
		fmt.Fprintln(os.Stderr, hook.Explain(refusal.From(err)))
	default:
		fmt.Fprintln(os.Stderr, "cligate:", err)
	}
	return cannotRun
}
