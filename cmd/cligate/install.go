package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/install"
	"github.com/cligate/cligate/internal/shim"
)

func installCommand() *cobra.Command {
	var request install.Request
	var printOnly bool
	cmd := clientCommand("install", "Put the gate in a client: a server, and a hook in its own shell and file tools", &request)
	flags := cmd.Flags()
	flags.BoolVar(&printOnly, "print", false, "print the settings and change no file")
	flags.BoolVar(&request.KeepShell, "keep-shell", false, "add only the server, and leave the client's own shell tool as it is")
	flags.BoolVar(&request.NoHook, "no-hook", false, "deny the CLIs to the client's own shell tool, in place of the hook")
	cmd.MarkFlagsMutuallyExclusive("keep-shell", "no-hook")
	cmd.Long += " With no CLI, it takes those that are installed and have a pack."
	flags.StringSliceVar(&request.Env, "env", nil,
		"`NAME` of a variable to hand to the server, where the client passes on only those named")
	request.Launch.Flags(flags)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		request.Client, request.CLIs = args[0], args[1:]
		if request.Launch.Timeout == 0 {
			return errors.New("--timeout must be above zero")
		}
		options := shipped(request.Launch) // what keeps the server from starting is better said now than in the client's log
		options.Trusting = true
		request.All = len(request.CLIs) == 0
		if request.All {
			var err error
			if request.CLIs, err = installedCLIs(); err != nil {
				return err
			}
		}
		g, err := options.Gate(request.CLIs...)
		if err != nil {
			return err
		}
		defer g.Close()
		if err := g.Workspace.Catalog.Known(request.CLIs...); err != nil {
			return err
		}
		request.Gated, request.Longest = g.Workspace.CLIs, g.Workspace.Longest()
		request.NoLedger = g.Ledger == nil
		if printOnly {
			return printInstall(cmd, request)
		}
		result, err := install.Install(request)
		if err != nil {
			return err
		}
		headline := "Added %q to %s. Restart it to use the gate."
		if len(result.Changed) == 0 {
			headline = "%q is already in %s; nothing changed."
		}
		return reportInstall(cmd, headline, result)
	}
	return cmd
}

func installedCLIs() ([]string, error) {
	catalog, err := openCatalog()
	if err != nil {
		return nil, err
	}
	names := slices.DeleteFunc(catalog.Configured(), func(name string) bool {
		return slices.Contains(catalog.Tools(), name) || shim.Find(name, catalog.Env.Get("PATH")) == ""
	})
	if len(names) == 0 {
		return nil, errors.New("no CLI that has a pack is on PATH: name the CLIs to gate")
	}
	return names, nil
}

func uninstallCommand() *cobra.Command {
	var request install.Request
	cmd := clientCommand("uninstall", "Remove what install added to an MCP client's settings", &request)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		request.Client, request.CLIs = args[0], args[1:]
		result, err := install.Uninstall(request)
		if err != nil {
			return err
		}
		headline := "Removed %q from %s. Restart it."
		if len(result.Changed) == 0 {
			headline = "%q is not in %s; nothing changed. Give the same CLIs and --scope as to install."
		}
		return reportInstall(cmd, headline, result)
	}
	return cmd
}

// clientCommand holds what install and uninstall share.
func clientCommand(name, short string, request *install.Request) *cobra.Command {
	clients := strings.Join(install.Clients(), ", ")
	cmd := &cobra.Command{
		Use:   name + " CLIENT [CLI...]",
		Short: short,
		Long:  short + ".\n\nClients: " + clients + ".",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return fmt.Errorf("%s needs a client: %s", name, clients)
			}
			return nil
		},
	}
	cmd.Flags().StringVar((*string)(&request.Scope), "scope", "",
		"whose settings: local (yours, for this repository; the default), project (to commit) or user")
	names := []string{string(install.Local), string(install.Project), string(install.User)}
	scopes := cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("scope", scopes))
	return cmd
}

func reportInstall(cmd *cobra.Command, headline string, result install.Result) error {
	lines := []string{fmt.Sprintf(headline, result.Server, result.Client)}
	for _, name := range result.Changed {
		lines = append(lines, "  "+name)
	}
	_, err := fmt.Fprintln(cmd.OutOrStdout(), strings.Join(append(lines, result.Notes...), "\n"))
	return err
}

// printInstall puts only the server's file on stdout, so that it can be redirected or parsed.
func printInstall(cmd *cobra.Command, request install.Request) error {
	result, err := install.Print(request)
	if err != nil {
		return err
	}
	cmd.PrintErrf("For %s:\n", result.Snippets[0].File)
	_, err = fmt.Fprint(cmd.OutOrStdout(), result.Snippets[0].Text)
	for _, snippet := range result.Snippets[1:] {
		cmd.PrintErrf("For %s:\n%s", snippet.File, snippet.Text)
	}
	cmd.PrintErrln(strings.Join(result.Notes, "\n"))
	return err
}
