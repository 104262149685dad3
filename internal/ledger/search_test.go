package ledger

import (
	"context"
	"fmt"
	"testing"
	"time"
)

func (db database) longSearches(t *testing.T) {
	db.with(t, func(t *testing.T, l *Ledger) {
		fill(t, l, 2*pageSize)
		rare := func(r Record) bool { return r.Millis%1500 == 1 }
		for _, c := range []struct {
			filter             Filter
			count, first, last int64
		}{
			{Filter{}, 4000, 1, 4000},
			{Filter{After: 1999}, 2001, 2000, 4000},
			{Filter{Last: 2500}, 2500, 1501, 4000},
			{Filter{Last: 2500, After: 3990}, 10, 3991, 4000},
			{Filter{Match: rare}, 3, 1, 3001},
			{Filter{Match: rare, Last: 2}, 2, 1501, 3001},
		} {
			found := search(t, l, c.filter)
			equal(t, fmt.Sprintf("%+v", c.filter),
				[3]int64{int64(len(found)), found[0].Seq, found[len(found)-1].Seq}, [3]int64{c.count, c.first, c.last})
		}
		fails(t, l.Search(t.Context(), Filter{After: 4001}, nil), "ends at 4000")
	})
}

// following returns the records that a follower gets, its warnings, and how it ends.
func following(t *testing.T, location string, f Filter) (entries chan Entry, warnings, ended chan error) {
	entries, warnings, ended = make(chan Entry), make(chan error, 100), make(chan error, 1)
	l := New(location, "")
	l.Warn = func(err error) { warnings <- err }
	done := make(chan struct{})
	go func() {
		defer close(done)
		ended <- l.Follow(t.Context(), f, func(e Entry) error {
			select {
			case entries <- e:
			case <-t.Context().Done():
			}
			return nil
		})
	}()
	t.Cleanup(func() {
		<-done
		ok(t, l.Close(context.Background()))
	})
	return entries, warnings, ended
}

func (db database) follow(t *testing.T) {
	db.with(t, func(t *testing.T, l *Ledger) {
		fill(t, l, 3)
		entries, warnings, ended := following(t, l.store.location, Filter{After: 2})
		equal(t, "first", (<-entries).Seq, 3)
		fill(t, l, 1)
		equal(t, "a new one", (<-entries).Seq, 4)

		fill(t, l, 2)
		equal(t, "one of two", (<-entries).Seq, 5) // it waits with the other
		fill(t, l, 2)
		pruned(t, l, time.Now().Add(time.Hour))
		equal(t, "the other", (<-entries).Seq, 6)
		equal(t, "after the pruning", (<-entries).Event, Pruned)
		fails(t, <-warnings, "records 7 to 8 have been pruned")

		execute(t, l, "UPDATE cligate_records SET hash = 'of another chain'")
		fails(t, <-ended, "does not go on from record 9")
	})
}
