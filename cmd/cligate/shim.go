package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/guard"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/shim"
)

func shimCommand() *cobra.Command {
	var dir string
	cmd := &cobra.Command{
		Use:   "shim CLI... --dir DIR",
		Short: "Put a stand-in for a CLI in a folder, which adds `CLI mcp` and holds the fence for any script",
		Long: "Put a program with the CLI's name in a folder. With that folder first on PATH, `CLI mcp` starts the server,\n" +
			"the CLI refuses by itself under the agent and fence variables, and all else goes to the real program.",
		Example: "  cligate shim intellia --dir ~/.local/share/cligate/shims",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, names []string) error {
			if dir == "" {
				return errors.New("give --dir, a folder for the shims that comes first on PATH")
			}
			catalog, err := openCatalog()
			if err == nil {
				err = catalog.Known(slices.DeleteFunc(slices.Clone(names), shim.Reserved)...)
			}
			if err != nil {
				return err
			}
			path := catalog.Env.Get("PATH")
			made, err := shim.MakeAll(dir, path, names)
			for _, file := range made {
				_, _ = fmt.Fprintln(cmd.OutOrStdout(), file)
			}
			if err != nil {
				return err
			}
			if slices.ContainsFunc(names, func(name string) bool { return !shim.InFront(name, path) }) {
				cmd.PrintErrf("Now put %s first on PATH, for your shell and your MCP client.\n", filepath.Dir(made[0]))
			}
			for _, name := range names {
				if shim.Find(name, path) == "" {
					cmd.PrintErrf("%s is not installed: no absolute folder on PATH holds it\n", name)
				}
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&dir, "dir", "", "the `FOLDER` for the shims; it is created")
	return cmd
}

// actAsShim returns cligate's arguments. Started under a CLI's name for anything but `mcp`, it does not return.
func actAsShim(argv []string) []string {
	name, args, env := shim.Name(argv[0]), argv[1:], environ.Env(os.Environ())
	if shim.Reserved(name) {
		return args
	}
	standIn(name, argv, env)
	program := shim.Behind(argv[0], env.Get("PATH"))
	if program == "" && !hasPack(name, env) {
		return args // no CLI has this name, so cligate itself has been renamed
	}
	// With a word after it, mcp is a group of the CLI's own commands.
	if len(args) > 0 && args[0] == "mcp" && (len(args) == 1 || strings.HasPrefix(args[1], "-")) {
		return slices.Concat([]string{"mcp", name}, args[1:])
	}
	env, refused := guard.Check(shipped(launch.Options{Env: env, Program: program}), name, args)
	if refused != nil {
		refused.Exit()
	}
	if program == "" {
		fmt.Fprintf(os.Stderr, "cligate: %s is a shim, and no absolute folder on PATH holds the real %[1]s\n", name)
		os.Exit(127)
	}
	fmt.Fprintln(os.Stderr, "cligate:", shim.Exec(program, args, env))
	os.Exit(cannotRun)
	return nil
}

func hasPack(name string, env environ.Env) bool {
	_, err := os.Stat(filepath.Join(env.ConfigDir(), "packs", name))
	return err == nil || shippedPack(name) != nil
}
