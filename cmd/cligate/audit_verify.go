package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/ledger"
)

func verifyCommand() *cobra.Command {
	var known string
	cmd := &cobra.Command{
		Use:   "verify",
		Short: "Check that no record, grant or budget has been changed or removed",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return withLedger(cmd, func(books *ledger.Ledger, _ string) error { return verify(cmd, books, known) })
		},
	}
	cmd.Flags().StringVar(&known, "head", "", "the `HASH` that an earlier check printed, which must still be in the chain")
	return cmd
}

func verify(cmd *cobra.Command, books *ledger.Ledger, known string) error {
	var text, spool strings.Builder
	deliver(cmd.Context(), books, &spool)
	report, err := books.Verify(cmd.Context(), known)
	if err == nil {
		fmt.Fprintf(&text, "ok: %d records in %s\nhead: %s\n", report.Records, books, cmp.Or(report.Hash, "none"))
	}
	if err == nil && report.Pruned.Seq > 0 {
		fmt.Fprintf(&text, "pruned: the records up to number %d; see `cligate audit --event pruned`\n", report.Pruned.Seq)
	}
	if err == nil && report.Losses > 0 {
		text.WriteString("lost: the chain itself says that records were lost; see `cligate audit --event lost`\n")
	}
	_, unwritten := io.WriteString(cmd.OutOrStdout(), text.String()+spool.String())
	return cmp.Or(err, unwritten)
}
