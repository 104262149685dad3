package ledger

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"time"
)

// A step runs under the lock that all writers share, and returns the record of what it did, if any.
// It may be run twice, but is committed only once.
type step func(tx *sql.Tx, now time.Time) (*Record, error)

// write commits the step, and before it as much of the backlog as one write takes.
func (l *Ledger) write(ctx context.Context, do step) error {
	_, err := l.writeOnce(ctx, do)
	return err
}

// drain writes the whole backlog. Other writes get their turns in between.
func (l *Ledger) drain(ctx context.Context) (err error) {
	for more := true; more && err == nil; {
		more, err = l.writeOnce(ctx, nil)
	}
	return err
}

func (l *Ledger) writeOnce(ctx context.Context, do step) (more bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	select {
	case l.writing <- struct{}{}:
		defer func() { <-l.writing }()
	case <-ctx.Done():
		return false, l.blame(ctx.Err())
	}
	w := &writing{postgres: IsURL(l.store.location), now: l.Now, seen: l.witness.recall(), step: do, stepID: batchID(l.Now().UnixMicro())}
	w.batches, more = l.backlog.next(l.Now().UTC())
	if len(w.batches) == 0 && do == nil {
		return false, nil
	}
	if err := l.store.transact(ctx, readWrite, func(tx *sql.Tx) error { return w.run(ctx, tx) }); err != nil {
		return false, l.blame(err)
	}
	l.witness.remember(w.head)
	if w.gone != nil {
		l.warn(l.blame(w.gone))
	}
	if err := l.backlog.settle(w.batches); err != nil {
		l.warn(fmt.Errorf("records that have been written cannot be taken out of the spool: %w", err))
		return false, nil
	}
	return more, nil
}

// A writing is one transaction that extends the chain.
type writing struct {
	postgres bool
	now      func() time.Time
	seen     Head // by the witness
	batches  []batch
	step     step // may be nil
	stepID   string

	head Head  // afterwards
	gone error // says so, if the chain had lost what the witness saw
}

// run does all that it can before it takes the lock, since each round trip after that holds up the whole team.
func (w *writing) run(ctx context.Context, tx *sql.Tx) error {
	batches, err := w.withLoss(ctx, tx)
	if err != nil {
		return err
	}
	if w.step != nil {
		batches = append(slices.Clip(batches), batch{id: w.stepID})
	}
	fresh, err := w.claim(ctx, tx, batches)
	if err != nil {
		return err
	}
	var rows []row
	for _, b := range batches {
		if fresh[b.id] {
			rows = append(rows, b.rows...)
		}
	}
	if w.head, err = lock(ctx, tx); err != nil {
		return err
	}
	if fresh[w.stepID] {
		now := w.now().UTC()
		r, err := w.step(tx, now)
		if err != nil {
			return err
		}
		if r != nil {
			r.Time = now
			rows = append(rows, newRow(*r))
		}
	}
	return w.extend(ctx, tx, rows)
}

// withLoss returns the batches, after a record of the loss if the chain no longer has what the witness saw.
func (w *writing) withLoss(ctx context.Context, tx *sql.Tx) ([]batch, error) {
	if intact, err := w.seen.inChain(ctx, tx); intact || err != nil {
		return w.batches, err
	}
	w.gone = goneError(w.seen)
	message := fmt.Sprintf("the chain has lost its end, at least up to what was record %d (%s)", w.seen.Seq, w.seen.Hash)
	r := Record{Time: w.now().UTC(), Event: Lost, Message: message}
	loss := batch{id: key("lost-" + w.seen.Hash), rows: []row{newRow(r)}} // the same for each process that notices
	return append([]batch{loss}, w.batches...), nil
}

// claim enters the ids of batches, and returns those that the database has not had before.
func (w *writing) claim(ctx context.Context, tx *sql.Tx, batches []batch) (fresh map[string]bool, err error) {
	ids := make([]any, len(batches))
	for i, b := range batches {
		ids[i] = b.id
	}
	insert := "INSERT INTO cligate_batches (id) VALUES " + w.placeholders(len(ids), 1) + " ON CONFLICT DO NOTHING RETURNING id"
	rows, err := tx.QueryContext(ctx, insert, ids...)
	fresh = map[string]bool{}
	return fresh, each(rows, err, func() error {
		var id string
		err := rows.Scan(&id)
		fresh[id] = true
		return err
	})
}

// lock writes the one row of the head, which is the lock on either database.
func lock(ctx context.Context, tx *sql.Tx) (head Head, err error) {
	var version int
	const update = "UPDATE cligate_head SET seq = seq RETURNING version, seq, hash"
	if err := tx.QueryRowContext(ctx, update).Scan(&version, &head.Seq, &head.Hash); err != nil {
		return head, err
	}
	return head, checkVersion(version)
}

// extend links rows to the head, and stores them in one statement.
func (w *writing) extend(ctx context.Context, tx *sql.Tx, rows []row) error {
	if len(rows) == 0 {
		return nil
	}
	var values []any
	for _, next := range rows {
		next.seq = w.head.Seq + 1
		next.hash = next.link(w.head.Hash)
		values = append(values, next.columns()...)
		w.head = Head{next.seq, next.hash}
	}
	insert := "INSERT INTO cligate_records (" + rowColumns + ") VALUES " + w.placeholders(len(rows), len(values)/len(rows))
	if _, err := tx.ExecContext(ctx, insert, values...); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, "UPDATE cligate_head SET seq = $1, hash = $2", w.head.Seq, w.head.Hash)
	return err
}

// placeholders returns ($1, $2), ($3, $4) for two rows of two columns. SQLite gets ?, since it searches a list for each number.
func (w *writing) placeholders(rows, columns int) string {
	groups := make([]string, rows)
	marks := make([]string, columns)
	for row := range groups {
		for column := range marks {
			marks[column] = "?"
			if w.postgres {
				marks[column] = fmt.Sprint("$", row*columns+column+1)
			}
		}
		groups[row] = "(" + strings.Join(marks, ", ") + ")"
	}
	return strings.Join(groups, ", ")
}
