package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/server"
)

func mcpCommand() *cobra.Command {
	var options launch.Options
	cmd := &cobra.Command{
		Use:     "mcp CLI...",
		Short:   "Serve CLIs to an agent, over MCP on stdin and stdout",
		Example: "  cligate mcp git\n  cligate mcp kubectl helm --build-fence",
		Args: func(_ *cobra.Command, clis []string) error {
			if len(clis) == 0 {
				return errors.New("name the CLIs to serve, as in `cligate mcp git`")
			}
			for _, cli := range clis {
				if strings.ContainsAny(cli, " ,") && !strings.ContainsAny(cli, `/\`) {
					return fmt.Errorf("%q is one argument: give each CLI and each flag as an argument of its own", cli)
				}
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, clis []string) error {
			g, err := shipped(options).Gate(clis...)
			if err != nil {
				return err
			}
			defer g.Close()
			if err := g.Workspace.Installed(); err != nil {
				return err
			}
			return server.Serve(cmd.Context(), g, cmd.Root().Version, cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
	options.Flags(cmd.Flags())
	return cmd
}
