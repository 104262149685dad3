package main

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/render"
)

func grantsCommand() *cobra.Command {
	var all, asJSON bool
	cmd := &cobra.Command{
		Use:   "grants",
		Short: "List the grants in force, and what is left of them today",
		Args:  cobra.NoArgs,
	}
	cmd.Flags().BoolVar(&all, "all", false, "list expired and revoked ones too")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a JSON array")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return withLedger(cmd, func(books *ledger.Ledger, _ string) error {
			grants, err := books.Grants(cmd.Context(), time.Unix(0, 0))
			if err != nil {
				return err
			}
			if !all {
				grants = slices.DeleteFunc(grants, func(g ledger.Grant) bool { return g.Status != ledger.Active })
			}
			if asJSON {
				return render.Print(cmd.OutOrStdout(), grants)
			} else if len(grants) == 0 {
				cmd.PrintErrln("No grants.")
			}
			var text strings.Builder
			for _, grant := range grants {
				more := []string{"expires: " + grant.Expires.Local().Format(time.DateTime), "by: " + grant.By}
				if len(grant.Left) > 0 {
					more = append(more, "left today: "+grant.Left.String())
				}
				text.WriteString(grant.ID + " (" + grant.Status + ")\n" + describe(grant.Terms, more...))
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), text.String())
			return err
		})
	}
	return cmd
}

func revokeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "revoke ID",
		Short: "End a grant now",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return withLedger(cmd, func(books *ledger.Ledger, who string) error {
				if err := books.Revoke(cmd.Context(), strings.ToLower(args[0]), who); err != nil {
					return err
				}
				_, err := fmt.Fprintf(cmd.OutOrStdout(), "Revoked %s.\n", args[0])
				return err
			})
		},
	}
}
