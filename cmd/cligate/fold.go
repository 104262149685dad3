package main

import (
	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/fold"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/server"
	"github.com/cligate/cligate/packs"
)

func foldCommand() *cobra.Command {
	var settings fold.Settings
	options := launch.Options{Packs: packs.Library()}
	cmd := &cobra.Command{
		Use:   fold.Name,
		Short: "Serve a domain of a Fold runtime to an agent, over MCP on stdin and stdout",
		Long: "Serve a domain of a Fold runtime: one tool an intent, and one resource a collection.\n" +
			"It logs in with IDF_AUTH_TOKEN or IDF_AGENT_PASSWORD from the environment, " +
			"or else with a password that it makes up and keeps.",
		Example: "  cligate fold --domain invest --no-bootstrap",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			g, err := fold.Open(cmd.Context(), settings, options, cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			defer g.Close()
			return server.Serve(cmd.Context(), g, cmd.Root().Version, cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
	settings.Flags(cmd.Flags())
	options.Flags(cmd.Flags())
	return cmd
}
