package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/install"
)

// addCompletions lets the shell complete the operands that a command's usage line calls CLIENT and CLI.
func addCompletions(parent *cobra.Command) {
	for _, cmd := range parent.Commands() {
		cmd.ValidArgsFunction = completeOperand
		addCompletions(cmd)
	}
}

func completeOperand(cmd *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	operands := slices.DeleteFunc(strings.Fields(cmd.Use)[1:], func(word string) bool { return word != strings.ToUpper(word) })
	operand := ""
	for i, word := range operands {
		word = strings.Trim(word, "[]{}")
		if i == len(args) || i < len(args) && word == "CLI..." {
			operand = strings.TrimSuffix(word, "...")
			break
		}
	}
	switch operand {
	case "CLIENT":
		return install.Clients(), cobra.ShellCompDirectiveNoFileComp
	case "CLI":
		catalog, err := openCatalog()
		if err != nil {
			return nil, cobra.ShellCompDirectiveError
		}
		isGiven := func(name string) bool { return slices.Contains(args, name) }
		return slices.DeleteFunc(catalog.Names(), isGiven), cobra.ShellCompDirectiveNoFileComp
	}
	return nil, cobra.ShellCompDirectiveDefault
}
