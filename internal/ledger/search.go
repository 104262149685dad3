package ledger

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

const (
	pageSize     = 2000 // records in one transaction, so that a slow reader keeps none open
	pagePatience = time.Minute
	followDelay  = 250 * time.Millisecond
)

// A Filter picks records. Its zero value picks all.
type Filter struct {
	After                                           int64 // a place in the chain
	Since, Until                                    time.Time
	Event, CLI, Command, Verdict, Code, Grant, User string
	Match                                           func(Record) bool // for what has no column
	Last                                            int               // only this many, the newest
	Changes                                         bool              // only the starts and ends of calls that needed approval

	mentions string // an id, which has nothing that LIKE would read as a pattern
}

// An Entry is a stored record and its place in the chain.
type Entry struct {
	Seq  int64  `json:"seq"`
	Hash string `json:"hash"`
	Record
}

// Search calls visit for each record that the filter picks, oldest first.
func (l *Ledger) Search(ctx context.Context, f Filter, visit func(Entry) error) error {
	r := reader{ledger: l, filter: f, at: Head{Seq: f.After}}
	for more := true; more; {
		entries, err := r.next(ctx)
		if err != nil {
			return err
		}
		if err := visitAll(entries, visit); err != nil {
			return err
		}
		more = r.behind
	}
	return nil
}

// Follow is Search that goes on with new records until ctx ends. It waits out a database that is down.
// Records are committed in the order of their numbers, so it misses none and repeats none.
func (l *Ledger) Follow(ctx context.Context, f Filter, visit func(Entry) error) error {
	r := reader{ledger: l, filter: f, at: Head{Seq: f.After}}
	for failing := false; ; {
		entries, err := r.next(ctx)
		if _, lasts := errors.AsType[lasting](err); lasts {
			return err
		}
		if err != nil && !failing && ctx.Err() == nil {
			l.warn(fmt.Errorf("%w; waiting for it", err))
		}
		failing = err != nil
		if err := visitAll(entries, visit); err != nil {
			return err
		}
		if (failing || !r.behind) && !sleep(ctx, followDelay) {
			return nil
		}
	}
}

func visitAll(entries []Entry, visit func(Entry) error) error {
	for _, e := range entries {
		if err := visit(e); err != nil {
			return err
		}
	}
	return nil
}

// A reader goes along the chain.
type reader struct {
	ledger *Ledger
	filter Filter
	at     Head // it has seen all up to here
	behind bool // there was more
}

// next returns the next page, or first the newest records if the filter asks for those. After an error it has not moved.
func (r *reader) next(ctx context.Context) (entries []Entry, err error) {
	ctx, cancel := context.WithTimeout(ctx, pagePatience)
	defer cancel()
	var head Head
	var pruned int64
	err = r.ledger.store.transact(ctx, readOnly, func(tx *sql.Tx) (err error) {
		if head, pruned, err = r.bounds(ctx, tx); err != nil {
			return err
		}
		if r.filter.Last > 0 {
			entries, err = r.newest(ctx, tx)
		} else {
			entries, err = r.filter.page(ctx, tx, r.at.Seq, math.MaxInt64, "ASC", pageSize)
		}
		return err
	})
	if err != nil {
		return nil, r.ledger.blame(err)
	}
	if r.at.Seq > 0 && pruned > r.at.Seq {
		r.ledger.warn(r.ledger.blame(fmt.Errorf("records %d to %d have been pruned, and are left out", r.at.Seq+1, pruned)))
	}
	r.behind = r.filter.Last == 0 && len(entries) == pageSize
	r.at, r.filter.Last = head, 0
	if r.behind {
		r.at = Head{entries[pageSize-1].Seq, entries[pageSize-1].Hash}
	}
	return slices.DeleteFunc(entries, r.filter.rejects), nil
}

// bounds returns the head and the last record that is pruned. It fails if the chain is not the one that has been read so far.
func (r *reader) bounds(ctx context.Context, tx *sql.Tx) (head Head, pruned int64, err error) {
	var version int
	const query = "SELECT version, seq, hash, COALESCE((SELECT min(seq) - 1 FROM cligate_records), 0) FROM cligate_head"
	if err := tx.QueryRowContext(ctx, query).Scan(&version, &head.Seq, &head.Hash, &pruned); err != nil {
		return head, 0, err
	}
	intact, err := r.at.inChain(ctx, tx)
	if err == nil && !intact {
		err = lasting{fmt.Errorf("it does not go on from record %d, and ends at %d: "+
			"it is another ledger, or has been put back from a backup", r.at.Seq, head.Seq)}
	}
	return head, pruned, errors.Join(err, checkVersion(version))
}

func (r *reader) newest(ctx context.Context, tx *sql.Tx) (found []Entry, err error) {
	f, size := r.filter, pageSize
	if f.Match == nil {
		size = min(size, f.Last)
	}
	for before := int64(math.MaxInt64); len(found) < f.Last; {
		page, err := f.page(ctx, tx, r.at.Seq, before, "DESC", size)
		if err != nil {
			return nil, err
		}
		if len(page) == 0 {
			break
		}
		before = page[len(page)-1].Seq
		found = append(found, slices.DeleteFunc(page, f.rejects)...)
	}
	found = found[:min(len(found), f.Last)]
	slices.Reverse(found)
	return found, nil
}

func (f Filter) rejects(e Entry) bool { return f.Match != nil && !f.Match(e.Record) }

// page returns records between two places that the filter's columns pick.
func (f Filter) page(ctx context.Context, tx *sql.Tx, after, before int64, order string, size int) (entries []Entry, err error) {
	where, values := f.where(after, before)
	// Only when it needs no other column does SQLite take the narrow index, and not fetch every row.
	picked := fmt.Sprintf("SELECT seq FROM cligate_records WHERE %s ORDER BY seq %s LIMIT %d", where, order, size)
	query := fmt.Sprintf("SELECT seq, body, hash FROM cligate_records WHERE seq IN (%s) ORDER BY seq %s", picked, order)
	rows, err := tx.QueryContext(ctx, query, values...)
	err = each(rows, err, func() error {
		var e Entry
		var body sql.RawBytes
		if err := rows.Scan(&e.Seq, &body, &e.Hash); err != nil {
			return err
		}
		if err := json.Unmarshal(body, &e.Record); err != nil {
			return lasting{fmt.Errorf("record %d cannot be read: %w", e.Seq, err)}
		}
		entries = append(entries, e)
		return nil
	})
	return entries, err
}

func (f Filter) where(after, before int64) (condition string, values []any) {
	tests, values := []string{"seq > $1", "seq < $2"}, []any{after, before}
	add := func(test string, value any, wanted bool) {
		if wanted {
			values = append(values, value)
			tests = append(tests, fmt.Sprintf("%s $%d", test, len(values)))
		}
	}
	add("micros >=", f.Since.UnixMicro(), !f.Since.IsZero())
	add("micros <", f.Until.UnixMicro(), !f.Until.IsZero())
	equals := func(column, value string) { add(column+" =", key(value), value != "") }
	equals("event", f.Event)
	equals("cli", f.CLI)
	equals("command", f.Command)
	equals("verdict", f.Verdict)
	equals("code", f.Code)
	equals("grant_id", f.Grant)
	if f.Changes {
		tests = append(tests, fmt.Sprintf("event IN ('%s', '%s')", Started, Finished))
	}
	add("body LIKE", `%"`+f.mentions+`"%`, f.mentions != "")
	// A name alone stands for that user on any machine.
	user := key(f.User) + "@"
	add(fmt.Sprintf("substr(username || '@', 1, %d) =", utf8.RuneCountInString(user)), user, f.User != "")
	return strings.Join(tests, " AND "), values
}
