package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/install"
)

func installCommand() *cobra.Command {
	var request install.Request
	var printOnly bool
	cmd := clientCommand("install", "Add a gated CLI to an MCP client's settings", &request)
	flags := cmd.Flags()
	flags.BoolVar(&printOnly, "print", false, "print the settings and change no file")
	flags.BoolVar(&request.KeepShell, "keep-shell", false, "do not deny the CLI to the client's own shell tool")
	flags.StringSliceVar(&request.Env, "env", nil, "`NAME` of a variable to hand to the server, where the client passes on only those named")
	request.Launch.Flags(flags)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		request.Client, request.CLIs = args[0], args[1:]
		if request.Launch.Timeout == 0 {
			return errors.New("--timeout must be above zero")
		}
		options := shipped(request.Launch) // what keeps the server from starting is better said now than in the client's log
		options.Trusting = true
		g, err := options.Gate(request.CLIs...)
		if err != nil {
			return err
		}
		defer g.Close()
		if err := g.Workspace.Catalog.Known(request.CLIs...); err != nil {
			return err
		}
		request.Gated, request.Longest = g.Workspace.CLIs, g.Workspace.Longest()
		if printOnly {
			return printInstall(cmd, request)
		}
		result, err := install.Install(request)
		if err != nil {
			return err
		}
		headline := "Added the server %q to %s. Restart it to use the server."
		if len(result.Changed) == 0 {
			headline = "The server %q is already in %s; nothing changed."
		}
		return reportInstall(cmd, headline, result)
	}
	return cmd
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
		headline := "Removed the server %q from %s."
		if len(result.Changed) == 0 {
			headline = "The server %q is not in %s; nothing changed."
		}
		return reportInstall(cmd, headline, result)
	}
	return cmd
}

// clientCommand holds what install and uninstall share.
func clientCommand(name, short string, request *install.Request) *cobra.Command {
	clients := strings.Join(install.Clients(), ", ")
	cmd := &cobra.Command{
		Use:   name + " CLIENT CLI...",
		Short: short,
		Long:  short + ".\n\nClients: " + clients + ".",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) < 2 {
				return fmt.Errorf("%s needs a client (%s) and at least one CLI", name, clients)
			}
			return nil
		},
	}
	cmd.Flags().StringVar((*string)(&request.Scope), "scope", "", "whose settings: project (this folder; the default) or user")
	scopes := cobra.FixedCompletions([]string{string(install.Project), string(install.User)}, cobra.ShellCompDirectiveNoFileComp)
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
