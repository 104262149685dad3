// Command shipyard is a small cobra CLI that embeds cligate. It keeps its "live" sites as files in ~/.shipyard.
package main

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate"
)

//go:embed docs
var docs embed.FS

func main() {
	root := &cobra.Command{Use: "shipyard", Short: "Put small sites online", Version: "1.0.0", SilenceUsage: true}
	sites := &cobra.Command{Use: "sites", Short: "Work with live sites"}
	sites.AddCommand(listCommand(), deleteCommand())
	root.AddCommand(sites, deployCommand(), statusCommand(), tokenCommand(), catCommand())

	guides, _ := fs.Sub(docs, "docs") // the name is valid
	cligate.Add(root, cligate.Options{Guides: guides, Subcommands: true, Credentials: func() []string { return []string{token()} }})

	if root.Execute() != nil {
		os.Exit(1)
	}
}

func listCommand() *cobra.Command {
	var output string
	cmd := &cobra.Command{Use: "list", Aliases: []string{"ls"}, Short: "List the sites that are online", Args: cobra.NoArgs}
	cmd.RunE = func(*cobra.Command, []string) error {
		names := []string{}
		entries, _ := os.ReadDir(inHome("sites")) // before the first deploy there is no folder
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
		text, err := json.Marshal(names)
		if output != "" {
			return errors.Join(err, os.WriteFile(output, text, 0o644))
		}
		fmt.Println(string(text))
		return err
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "write the list to a `FILE`")
	cligate.Mark(cmd, cligate.ReadOnly)
	cligate.MarkFlag(cmd, "output", cligate.WritesFile)
	return cmd
}

func deployCommand() *cobra.Command {
	var dryRun bool
	cmd := &cobra.Command{Use: "deploy FILE", Short: "Put a site online", Args: cobra.ExactArgs(1)}
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		text, err := os.ReadFile(args[0])
		if err != nil {
			return err
		}
		var site struct{ Name string }
		if json.Unmarshal(text, &site) != nil || site.Name == "" {
			return fmt.Errorf("%s is not a site file", args[0])
		}
		if dryRun {
			fmt.Println("would deploy", site.Name)
			return nil
		}
		return errors.Join(os.MkdirAll(inHome("sites"), 0o700), os.WriteFile(sitePath(site.Name), text, 0o600))
	}
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "only check the file")
	cligate.Mark(cmd, cligate.ChangesRemote, cligate.ReadsFile,
		cligate.Fenced("Check the file with `shipyard deploy FILE --dry-run`, and leave the deploy to the user."))
	cligate.MarkFlag(cmd, "dry-run", cligate.DryRun)
	return cmd
}

func deleteCommand() *cobra.Command {
	var yes bool
	cmd := &cobra.Command{Use: "delete NAME", Short: "Take a site offline for good", Args: cobra.ExactArgs(1)}
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if !yes {
			return errors.New("this cannot be undone: add --yes")
		}
		return os.Remove(sitePath(args[0]))
	}
	cmd.Flags().BoolVarP(&yes, "yes", "y", false, "really delete it")
	cligate.Mark(cmd, cligate.ChangesRemote, cligate.Irreversible, cligate.Fenced("Leave the deletion to the user."))
	cligate.MarkFlag(cmd, "yes", cligate.Yes)
	return cmd
}

func statusCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "status", Short: "Show the login"}
	// It is careless with the token, which an agent sees as <redacted>.
	cmd.Run = func(*cobra.Command, []string) { fmt.Println("logged in as", token()) }
	cligate.Mark(cmd, cligate.ReadOnly)
	return cmd
}

func tokenCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "token", Short: "Print the login token"}
	cmd.Run = func(*cobra.Command, []string) { fmt.Println(token()) }
	cligate.Mark(cmd, cligate.PrintsSecret("Leave it out: every command finds the token by itself."))
	return cmd
}

func catCommand() *cobra.Command {
	var noLock bool
	cmd := &cobra.Command{Use: "cat {SITE|token}", Short: "Print what is stored", Args: cobra.ExactArgs(1)}
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if !noLock {
			if err := os.Mkdir(inHome("lock"), 0o700); err != nil {
				return err
			}
			defer func() { _ = os.Remove(inHome("lock")) }()
		}
		if args[0] == "token" {
			fmt.Println(token())
			return nil
		}
		text, err := os.ReadFile(sitePath(args[0]))
		fmt.Print(string(text))
		return err
	}
	cmd.Flags().BoolVar(&noLock, "no-lock", false, "do not lock the store")
	cligate.Mark(cmd, cligate.ReadOnly)
	cligate.MarkOperands(cmd, "token", cligate.PrintsSecret("Leave it out: every command finds the token by itself."))
	cligate.MarkFlag(cmd, "no-lock", cligate.AddedToReads)
	return cmd
}

func inHome(name string) string {
	home, _ := os.UserHomeDir()
	return filepath.Join(home, ".shipyard", name)
}

func sitePath(name string) string { return filepath.Join(inHome("sites"), filepath.Base(name)) }

func token() string {
	text, _ := os.ReadFile(inHome("token")) // logged out, there is none
	return strings.TrimSpace(string(text))
}
