package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/shim"
	"github.com/cligate/cligate/policy"
)

// serveCommand becomes cligate-serve. That is a program of its own, so that its libraries do not slow every start of this one.
func serveCommand() *cobra.Command {
	return &cobra.Command{
		Use:                "serve CLI... --listen ADDR",
		Short:              "Serve CLIs to a team, over HTTP with logins and an approval page",
		Long:               "Serve CLIs to a team, over HTTP with logins and an approval page. `cligate serve --help` lists its flags.",
		DisableFlagParsing: true,
		RunE: func(_ *cobra.Command, args []string) error {
			self, err := os.Executable()
			if err != nil {
				return err
			}
			program := filepath.Join(filepath.Dir(policy.RealPath(self)), "cligate-serve")
			if runtime.GOOS == "windows" {
				program += ".exe"
			}
			if _, err := os.Stat(program); err != nil {
				return fmt.Errorf("serve needs %s, which is not there: it is in every release, and `make install` builds it", program)
			}
			return shim.Exec(program, args, os.Environ())
		},
	}
}
