package main

import (
	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/workspace"
)

// draftIntents prints intents for the commands of args[0] that begin with the other words.
func draftIntents(cmd *cobra.Command, args []string) error {
	return inEmptyFolder(args[0], func(w *workspace.Workspace) error {
		draft, err := domain.DraftIntents(w.CLIs[0].Policy, args[1:]...)
		if err == nil {
			_, err = cmd.OutOrStdout().Write(draft)
		}
		return err
	})
}
