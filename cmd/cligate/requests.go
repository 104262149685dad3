package main

import (
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/policy"
)

func requestsCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "requests",
		Short: "List the calls that wait for your approval",
		Args:  cobra.NoArgs,
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a JSON array")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return withLedger(cmd, func(books *ledger.Ledger, _ string) error {
			waiting, err := books.Requests(cmd.Context())
			switch {
			case err != nil:
				return err
			case asJSON:
				return render.Print(cmd.OutOrStdout(), append([]ledger.Entry{}, waiting...))
			case len(waiting) == 0:
				cmd.PrintErrln("No requests.")
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, r := range waiting {
				line := render.Clip(policy.Quote(append([]string{r.CLI}, r.Argv...)...), 200)
				if r.Terms != nil && r.Terms.Approvers != nil {
					line += "  (for " + policy.Visible(strings.Join(r.Terms.Approvers, " and ")) + ")"
				}
				when := r.Time.Local().Format(time.DateTime)
				_, _ = fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", r.Grant, when, policy.Visible(r.User), line) // Flush reports it
			}
			return table.Flush()
		})
	}
	return cmd
}

func approveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "approve ID",
		Short: "See a request's whole prompt, and let that call run once",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !isPerson() {
				return errors.New("only a person can approve a request: run this yourself, in a terminal")
			}
			return withRequest(cmd, args[0], func(books *ledger.Ledger, r ledger.Entry, who ledger.Person) error {
				if err := who.MayAnswer(r.Record, true); err != nil {
					return err
				}
				from := fmt.Sprintf("Requested for %s at %s.\n", policy.Visible(r.User), r.Time.Local().Format(time.DateTime))
				if !confirm(cmd, from+r.Prompt+"\nLet the agent run this once?") {
					return fmt.Errorf("nothing was approved; `cligate deny %s` ends the request", r.Grant)
				}
				if err := books.Answer(cmd.Context(), r, true, who); err != nil {
					return err
				}
				_, err := fmt.Fprintln(cmd.OutOrStdout(), "Approved. Tell the agent to make the same call again, within the hour.")
				return err
			})
		},
	}
}

func denyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "deny ID",
		Short: "End a request",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return withRequest(cmd, args[0], func(books *ledger.Ledger, r ledger.Entry, who ledger.Person) error {
				if err := books.Answer(cmd.Context(), r, false, who); err != nil {
					return err
				}
				_, err := fmt.Fprintf(cmd.OutOrStdout(), "Denied %s.\n", r.Grant)
				return err
			})
		},
	}
}

func withRequest(cmd *cobra.Command, id string, do func(*ledger.Ledger, ledger.Entry, ledger.Person) error) error {
	return asPerson(cmd, func(books *ledger.Ledger, who ledger.Person) error {
		request, err := books.FindRequest(cmd.Context(), id)
		if _, gone := errors.AsType[*ledger.Denial](err); gone {
			return fmt.Errorf("%w: `cligate requests` lists those that do, and `cligate revoke` takes an approval back", err)
		} else if err != nil {
			return err
		}
		return do(books, request, who)
	})
}
