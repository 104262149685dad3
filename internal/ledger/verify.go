package ledger

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
)

// A Report describes a chain that holds.
type Report struct {
	Head
	Records int64 // that are there
	Pruned  Head  // the last record that is not
	Losses  int   // records that say that others were lost
}

// Verify checks every link of the chain, and that the grants and their spending are what the chain says.
// Whoever can write the database can also write a new chain; known, the hash of an earlier head, catches that.
func (l *Ledger) Verify(ctx context.Context, known string) (report Report, err error) {
	seen := l.witness.recall()
	err = l.store.transact(ctx, readOnly, func(tx *sql.Tx) error {
		v := verifier{known: known, books: books{}}
		err := v.run(ctx, tx, seen)
		report = v.Report
		return err
	})
	return report, l.blame(err)
}

type verifier struct {
	Report
	known string // until it is found
	books books
}

func (v *verifier) run(ctx context.Context, tx *sql.Tx, seen Head) (err error) {
	var stored Head
	if err := tx.QueryRowContext(ctx, "SELECT seq, hash FROM cligate_head").Scan(&stored.Seq, &stored.Hash); err != nil {
		return err
	}
	if v.Pruned, err = lastPruned(ctx, tx); err != nil {
		return err
	}
	v.moveTo(v.Pruned)
	var w row
	columns := w.columns()
	rows, err := tx.QueryContext(ctx, "SELECT "+rowColumns+" FROM cligate_records ORDER BY seq")
	err = each(rows, err, func() error {
		if err := rows.Scan(columns...); err != nil {
			return err
		}
		return v.link(w)
	})
	switch {
	case err != nil:
		return err
	case v.Head != stored:
		return fmt.Errorf("the chain ends at record %d, which is not its head (record %d): its end has been changed", v.Seq, stored.Seq)
	case v.known != "" && v.Pruned.Seq > 0:
		return fmt.Errorf("no record has the hash %s: it was among the %d that are pruned, or the chain has been cut or written anew",
			v.known, v.Pruned.Seq)
	case v.known != "":
		return fmt.Errorf("no record has the hash %s: the chain has been cut or written anew", v.known)
	}
	if err := v.books.compare(ctx, tx); err != nil {
		return err
	}
	if intact, err := seen.inChain(ctx, tx); intact || err != nil {
		return err
	}
	return goneError(seen)
}

func (v *verifier) link(w row) error {
	switch {
	case w.seq <= v.Seq:
		return fmt.Errorf("record %d stands before the beginning of the chain", w.seq)
	case w.seq != v.Seq+1:
		return fmt.Errorf("record %d is missing", v.Seq+1)
	case w.hash != w.link(v.Hash):
		return fmt.Errorf("record %d has been changed", w.seq)
	case w.event == string(Lost):
		v.Losses++
	}
	v.Records++
	v.moveTo(Head{w.seq, w.hash})
	return v.books.enter(w)
}

func (v *verifier) moveTo(head Head) {
	v.Head = head
	if head.Hash == v.known {
		v.known = ""
	}
}

// lastPruned returns where the chain begins. The record that says so is itself a link of that chain.
func lastPruned(ctx context.Context, tx *sql.Tx) (Head, error) {
	var seq int64
	var body []byte
	const query = "SELECT seq, body FROM cligate_records WHERE event = $1 ORDER BY seq DESC LIMIT 1"
	err := tx.QueryRowContext(ctx, query, string(Pruned)).Scan(&seq, &body)
	if errors.Is(err, sql.ErrNoRows) {
		return Head{}, nil
	} else if err != nil {
		return Head{}, err
	}
	var r Record
	if json.Unmarshal(body, &r) != nil || r.Pruning == nil {
		return Head{}, fmt.Errorf("record %d has been changed", seq)
	}
	return r.Pruning.Through, nil
}
