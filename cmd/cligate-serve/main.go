// Command cligate-serve is `cligate serve`, which starts it from beside itself. See docs/serve.md.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	_ "github.com/jackc/pgx/v5/stdlib" // the ledger's driver
	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/hosted"
	"github.com/cligate/cligate/packs"
)

// version is set by the release build.
var version = ""

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends it at once
	if err := command().ExecuteContext(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "cligate:", err)
		os.Exit(1)
	}
}

func command() *cobra.Command {
	options := hosted.Options{Version: version, Log: os.Stderr}
	options.Packs = packs.Library()
	if info, ok := debug.ReadBuildInfo(); ok {
		options.Version = cmp.Or(version, info.Main.Version)
	}
	cmd := &cobra.Command{
		Use:           "serve CLI... --listen ADDR",
		Annotations:   map[string]string{cobra.CommandDisplayNameAnnotation: "cligate serve"},
		Short:         "Serve CLIs to a team, over HTTP with logins and an approval page",
		Example:       "  cligate serve kubectl --dev\n  cligate serve kubectl helm --listen :8080 --impersonate",
		Version:       options.Version,
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: func(cmd *cobra.Command, clis []string) error {
			options.CLIs = clis
			if len(clis) == 0 {
				return errors.New("name the CLIs to serve, as in `cligate serve kubectl --dev`")
			}
			server, err := hosted.Open(cmd.Context(), options)
			if err != nil {
				return err
			}
			cmd.SetOut(os.Stdout)
			cmd.Print(server.Greeting())
			return server.Serve(cmd.Context())
		},
	}
	options.Flags(cmd.Flags())
	return cmd
}
