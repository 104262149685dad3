package ledger

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"
)

const (
	// pruneStep is how many records one transaction removes, since changes wait for it.
	pruneStep = 20_000
	// batchMemory is how long a machine can be away with a batch whose fate it does not know, and not have it taken twice.
	batchMemory = 90 * 24 * time.Hour
)

// A Pruning is what the chain needs of the records that were removed from its beginning.
type Pruning struct {
	Before  time.Time `json:"before"`
	Through Head      `json:"through"`          // the last of them
	Grants  books     `json:"grants,omitempty"` // as they stood afterwards
}

// Prune removes the chain's beginning, up to the first record that is not older than before, and records that
// it did. Grants that had expired by then go too. It returns how many records it removed, also with an error.
// A ledger that does not verify is left alone, or the fault would go with the records.
func (l *Ledger) Prune(ctx context.Context, before time.Time, user string) (removed int64, err error) {
	report, err := l.Verify(ctx, "")
	if err != nil {
		return 0, fmt.Errorf("nothing was pruned: %w", err)
	}
	var end int64
	err = l.store.transact(ctx, readOnly, func(tx *sql.Tx) error {
		const lastOld = "SELECT COALESCE(min(seq) - 1, $1) FROM cligate_records WHERE seq <= $1 AND micros >= $2"
		return tx.QueryRowContext(ctx, lastOld, report.Seq, before.UnixMicro()).Scan(&end)
	})
	if err != nil {
		return 0, l.blame(err)
	}
	for done := report.Pruned.Seq; done < end; {
		next := min(done+pruneStep, end)
		if err := l.write(ctx, pruneThrough(ctx, next, before.UTC(), user)); err != nil {
			return removed, err
		}
		removed += next - done
		done = next
	}
	if removed > 0 {
		l.store.shrink(ctx)
	}
	return removed, nil
}

func pruneThrough(ctx context.Context, seq int64, before time.Time, user string) step {
	return func(tx *sql.Tx, now time.Time) (*Record, error) {
		p := &Pruning{Before: before, Through: Head{Seq: seq}}
		err := tx.QueryRowContext(ctx, "SELECT hash FROM cligate_records WHERE seq = $1", seq).Scan(&p.Through.Hash)
		if errors.Is(err, sql.ErrNoRows) { // another pruning was first
			return nil, nil
		} else if err != nil {
			return nil, err
		}
		if err := p.remove(ctx, tx, now); err != nil {
			return nil, err
		}
		p.Grants, err = readBooks(ctx, tx)
		message := fmt.Sprintf("the records up to number %d were removed, as older than %s", seq, before.Format(time.RFC3339))
		return &Record{Event: Pruned, User: user, Message: message, Pruning: p}, err
	}
}

func (p *Pruning) remove(ctx context.Context, tx *sql.Tx, now time.Time) error {
	past := time.UnixMicro(min(p.Before.UnixMicro(), now.UnixMicro())) // whatever is asked, what is in force stays
	for _, removal := range []struct {
		statement string
		bound     any
	}{
		{"DELETE FROM cligate_records WHERE seq <= $1", p.Through.Seq},
		{"DELETE FROM cligate_grants WHERE expires < $1", past.UnixMicro()},
		// On a machine whose clock is behind, it may still be the day before.
		{"DELETE FROM cligate_spending WHERE day < $1 OR grant_id NOT IN (SELECT id FROM cligate_grants)", day(past.AddDate(0, 0, -1))},
		{"DELETE FROM cligate_batches WHERE id < $1", batchID(max(past.Add(-batchMemory).UnixMicro(), 0))},
	} {
		if _, err := tx.ExecContext(ctx, removal.statement, removal.bound); err != nil {
			return err
		}
	}
	return nil
}
