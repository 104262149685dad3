package main

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/ledger"
)

func pruneCommand() *cobra.Command {
	var before string
	cmd := &cobra.Command{
		Use:   "prune --before TIME",
		Short: "Remove old records, and record that they were removed",
		Long: "Remove old records for good, and record that they were removed. Grants in force and what they have spent stay.\n" +
			"To keep a copy, first run: cligate audit --json --until TIME > old.jsonl",
		Example: "  cligate audit prune --before 90d",
		Args:    cobra.NoArgs,
	}
	cmd.Flags().StringVar(&before, "before", "", "the `TIME`: a date, an RFC 3339 time, or an age such as 90d")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		var moment time.Time
		if err := parseMoment(before, &moment); err != nil {
			return err
		}
		if before == "" {
			return errors.New("say what to remove, as in --before 90d")
		}
		if os.Getenv("CLIGATE_AGENT_INVOCATION") != "" {
			return errors.New("an agent's command cannot prune the ledger: run this yourself")
		}
		return withLedger(cmd, func(books *ledger.Ledger, who string) error {
			deliver(cmd.Context(), books, cmd.ErrOrStderr())
			removed, err := books.Prune(cmd.Context(), moment, who)
			if removed > 0 || err == nil {
				_, _ = fmt.Fprintf(cmd.OutOrStdout(), "Pruned %d records from before %s.\n", removed, moment.Local().Format(time.DateTime))
			}
			return err
		})
	}
	return cmd
}
