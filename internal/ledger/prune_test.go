package ledger

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

func pruned(t *testing.T, l *Ledger, before time.Time) int64 {
	t.Helper()
	removed, err := l.Prune(t.Context(), before, "someone")
	ok(t, err)
	return removed
}

func (db database) verifyFindsEachEditAfterAPruning(t *testing.T) {
	for statement, want := range map[string]string{
		"DELETE FROM cligate_records WHERE seq = 3":                                           "record 3 is missing",
		"DELETE FROM cligate_records WHERE event = 'pruned'":                                  "record 1 is missing",
		`UPDATE cligate_records SET body = replace(body, '"seq":2', '"seq":1')`:               "record 2 is missing",
		`UPDATE cligate_records SET body = replace(body, 'buy', 'x') WHERE seq = 4`:           "record 4 has been changed",
		"UPDATE cligate_records SET body = '{}' WHERE seq = 4":                                "record 4 has been changed",
		"INSERT INTO cligate_records VALUES (1, 0, 'read', '', '', '', '', '', '', '{}', '')": "before the beginning",
		"UPDATE cligate_grants SET terms = replace(terms, 'buy', 'x')":                        "(terms)",
		"DELETE FROM cligate_spending":                                                        "is not as the chain has it",
		"DELETE FROM cligate_grants":                                                          "is not as the chain has it",
	} {
		db.with(t, func(t *testing.T, l *Ledger) {
			now := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
			l.Now = func() time.Time { return now }
			ok(t, l.Spend(t.Context(), Record{Event: Started, Grant: issue(t, l, "5"), Spent: Amounts{"--n": amount("2")}}))
			now = now.Add(time.Hour)
			ok(t, l.Append(t.Context(), Record{Event: Finished}))
			equal(t, "removed", pruned(t, l, now), 2)
			verified(t, l)
			execute(t, l, statement)
			_, err := l.Verify(t.Context(), "")
			fails(t, err, want)
		})
	}
}

func (db database) pruningKeepsWhatIsInForce(t *testing.T) {
	db.with(t, func(t *testing.T, l *Ledger) {
		now := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
		l.Now = func() time.Time { return now }
		spend := func(id string) error {
			return l.Spend(t.Context(), Record{Event: Started, Grant: id, Spent: Amounts{"--n": amount("2")}})
		}
		ok(t, spend(issue(t, l, "5")))
		early := verified(t, l).Hash
		now = now.AddDate(0, 0, 100)
		active, revoked := issue(t, l, "5"), issue(t, l, "5")
		ok(t, spend(active))
		ok(t, l.Revoke(t.Context(), revoked, "someone"))
		last := verified(t, l).Hash

		equal(t, "removed of none", pruned(t, l, now.AddDate(-1, 0, 0)), 0)
		equal(t, "removed of all", pruned(t, l, now.AddDate(1, 0, 0)), 6)
		left := search(t, l, Filter{})
		if len(left) != 1 || left[0].Event != Pruned || left[0].User != "someone" || len(left[0].Pruning.Grants) != 2 {
			t.Fatalf("left: %+v", left)
		}
		ok(t, spend(active))
		fails(t, spend(active), "has 1 of 5 left today")
		fails(t, spend(revoked), "has been revoked")
		_, err := l.Verify(t.Context(), last)
		ok(t, err)
		_, err = l.Verify(t.Context(), early)
		fails(t, err, "among the 6 that are pruned")
	})
}

// fill writes records that are numbered by their Millis, with no write in the background to part them.
func fill(t *testing.T, l *Ledger, records int) {
	t.Helper()
	for i := range records {
		r := sample(i)
		r.Time, r.Millis = l.Now(), int64(i+1)
		l.backlog.add(r)
	}
	ok(t, l.Flush(t.Context()))
}

func (db database) pruningBesideWritersAndOtherPrunings(t *testing.T) {
	db.with(t, func(t *testing.T, l *Ledger) {
		const old = pruneStep + 500
		then := time.Now().Add(-time.Hour)
		past := New(l.store.location, "")
		past.Now = func() time.Time { return then }
		fill(t, past, old)
		ok(t, past.Close(t.Context()))
		id := issue(t, l, "1000")
		var group sync.WaitGroup
		for range 2 {
			group.Go(func() {
				other := New(l.store.location, "")
				defer func() { _ = other.Close(t.Context()) }()
				if _, err := other.Prune(t.Context(), then.Add(time.Minute), "someone"); err != nil {
					t.Error(err)
				}
			})
		}
		group.Go(func() {
			for range 50 {
				if err := l.Spend(t.Context(), Record{Event: Started, Grant: id, Spent: Amounts{"--n": amount("1")}}); err != nil {
					t.Error(err)
				}
				time.Sleep(10 * time.Millisecond)
			}
		})
		group.Wait()
		report := verified(t, l)
		equal(t, "pruned", report.Pruned.Seq, old)
		equal(t, "records", report.Records, 1+50+2) // each step is recorded once
	})
}

func TestPruningGivesTheDiskBack(t *testing.T) {
	file := filepath.Join(t.TempDir(), "ledger.db")
	l := New(file, "")
	fill(t, l, 3000)
	pruned(t, l, time.Now().Add(time.Hour))
	ok(t, l.Close(t.Context()))
	text, err := os.ReadFile(file)
	ok(t, err)
	if len(text) > 100<<10 || strings.Contains(string(text), "team-") {
		t.Errorf("the file has %d bytes, and the old records %d times", len(text), strings.Count(string(text), "team-"))
	}
}
