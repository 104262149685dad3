package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib" // here, so that a program which embeds the gate does not link it
	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/pack"
)

// This file holds what the commands that use the ledger share.

// deliver writes the records that wait on this machine, and says what became of them.
func deliver(ctx context.Context, books *ledger.Ledger, out io.Writer) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	waits := books.Waiting()
	if i := slices.IndexFunc(waits, func(w ledger.Wait) bool { return w.Ours }); i >= 0 {
		if books.Flush(ctx) == nil {
			_, _ = fmt.Fprintf(out, "written: the records that were waiting on this machine (%d)\n", waits[i].Records)
		}
		waits = books.Waiting()
	}
	for _, wait := range waits {
		_, _ = fmt.Fprintln(out, "waiting:", wait)
	}
}

var errLedgerOff = errors.New("the ledger is off in the home config")

// asPerson hands over the ledger, and the person at this machine.
func asPerson(cmd *cobra.Command, do func(*ledger.Ledger, ledger.Person) error) error {
	return withCatalog(func(catalog *pack.Catalog) error {
		books, err := catalog.Ledger(false)
		if books == nil {
			return cmp.Or(err, errLedgerOff)
		}
		books.Warn = func(err error) { cmd.PrintErrln("cligate:", err) }
		return cmp.Or(do(books, catalog.Local()), books.Close(cmd.Context()))
	})
}

// withLedger hands over the ledger, and the name under which this person acts in it.
func withLedger(cmd *cobra.Command, do func(books *ledger.Ledger, who string) error) error {
	return asPerson(cmd, func(books *ledger.Ledger, p ledger.Person) error { return do(books, p.Name) })
}

func findChange(cmd *cobra.Command, call string) (change ledger.Change, err error) {
	err = withLedger(cmd, func(books *ledger.Ledger, _ string) (err error) {
		deliver(cmd.Context(), books, cmd.ErrOrStderr()) // its end may wait on this machine
		change, err = books.Change(cmd.Context(), call)
		return err
	})
	return change, err
}
