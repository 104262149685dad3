package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/doctor"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/render"
)

func doctorCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "doctor [CLI...]",
		Short: "Check the CLIs, their targets and credentials, the clients' hooks, the config and the ledger",
		Long: "Check what a server started in this folder would find. With no CLI named, each installed one that has a pack is checked.\n" +
			"No credential is printed. The exit code is 1 if there is a problem; a warning does not count.",
		Example: "  cligate doctor\n  cligate doctor kubectl helm --json",
		RunE: func(cmd *cobra.Command, clis []string) (err error) {
			report := doctor.Examine(cmd.Context(), launch.Options{Packs: shipped(launch.Options{}).Packs}, clis)
			if asJSON {
				err = render.Print(cmd.OutOrStdout(), report)
			} else {
				err = printReport(cmd.OutOrStdout(), report)
			}
			if err == nil && !report.OK {
				return exitCode(1)
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func printReport(w io.Writer, report doctor.Report) error {
	var lines []string
	for i, f := range report.Findings {
		if i == 0 || f.CLI != report.Findings[i-1].CLI {
			lines = append(lines, cmp.Or(f.CLI, "cligate"))
		}
		lines = append(lines, fmt.Sprintf("  %-8s %-12s %s", f.Status, f.Check, f.Detail))
		if f.Fix != "" {
			lines = append(lines, fmt.Sprintf("%23s Fix: %s", "", f.Fix))
		}
	}
	_, err := fmt.Fprintln(w, strings.Join(lines, "\n"))
	return err
}
