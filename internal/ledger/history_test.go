package ledger

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"sync/atomic"
	"testing"
	"time"
)

// A history is servers on one machine, to which things happen at random, and what must be true of their ledger.
type history struct {
	*testing.T
	random  *rand.Rand
	admin   *Ledger // on another machine
	state   string
	servers [3]*Ledger
	clock   atomic.Int64 // Unix seconds
	down    bool

	noted     int
	collected []Entry           // by a collector that reads before each pruning
	files     map[string][]byte // that have been in the spool
	grants    map[string]*budget
}

type budget struct {
	expires time.Time
	revoked bool
	spent   map[string]int // by day
}

const dailyBudget = 3

func (db database) anyHistoryKeepsEachRecordOnce(t *testing.T) {
	for seed := range uint64(6) {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			h := &history{
				T: t, random: rand.New(rand.NewPCG(seed, 4)), state: t.TempDir(),
				files: map[string][]byte{}, grants: map[string]*budget{},
			}
			h.clock.Store(time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC).Unix())
			h.admin = h.open(db(t), "")
			verified(t, h.admin)
			for i := range h.servers {
				h.servers[i] = h.open(h.admin.store.location, h.state)
			}
			events := []func(server int){
				h.note, h.note, h.note, h.flush, h.spend, h.spend, h.spend, h.grant, h.revoke, h.exit, h.relapse, h.toggle, h.prune,
			}
			for range 150 {
				h.clock.Add(h.random.Int64N(2 * 3600))
				events[h.random.IntN(len(events))](h.random.IntN(len(h.servers)))
			}
			h.conclude()
		})
	}
}

func (h *history) now() time.Time { return time.Unix(h.clock.Load(), 0).UTC() }

func (h *history) open(location, state string) *Ledger {
	l := New(location, state)
	l.Now = h.now
	h.Cleanup(func() { l.end(); _ = l.store.close() })
	return l
}

func (h *history) note(server int) {
	for range 1 + h.random.IntN(3) {
		h.noted++
		h.servers[server].Note(Record{Event: Read, Millis: int64(h.noted)})
	}
}

func (h *history) flush(server int) {
	if err := h.servers[server].Flush(h.Context()); !h.down {
		ok(h, err)
	}
}

// exit ends a server once its notes are on disk, and starts another.
func (h *history) exit(server int) {
	l := h.servers[server]
	ok(h, l.backlog.save())
	for _, id := range l.backlog.spool.list() {
		if text, err := os.ReadFile(l.backlog.spool.path(id + spoolSuffix)); err == nil {
			h.files[id] = text
		}
	}
	l.end()
	ok(h, l.store.close())
	h.servers[server] = h.open(l.store.location, h.state)
}

// relapse leaves the spool as if each server had been killed between a commit and removing its files.
func (h *history) relapse(server int) {
	for id, text := range h.files {
		ok(h, h.servers[server].backlog.spool.write(id+spoolSuffix, text, false))
	}
}

func (h *history) toggle(int) {
	if h.down {
		execute(h.T, h.admin, recovery)
		h.down = false
	} else if h.random.IntN(3) == 0 {
		execute(h.T, h.admin, outage)
		h.down = true
	}
}

func (h *history) grant(server int) {
	if !h.down {
		h.grants[issue(h.T, h.servers[server], fmt.Sprint(dailyBudget))] = &budget{
			expires: h.now().Add(48 * time.Hour), spent: map[string]int{},
		}
	}
}

// pick returns the newest or the oldest grant, since their ids are not seeded.
func (h *history) pick() (id string, b *budget) {
	newest := h.random.IntN(4) > 0
	for other, candidate := range h.grants {
		if b == nil || candidate.expires.After(b.expires) == newest {
			id, b = other, candidate
		}
	}
	return id, b
}

func (h *history) revoke(server int) {
	if id, b := h.pick(); b != nil && !h.down && b.expires.After(h.now()) && h.random.IntN(3) == 0 {
		ok(h, h.servers[server].Revoke(h.Context(), id, "someone"))
		b.revoked = true
	}
}

func (h *history) spend(server int) {
	id, b := h.pick()
	if b == nil {
		return
	}
	today := day(h.now())
	err := h.servers[server].Spend(h.Context(), Record{Event: Started, Grant: id, Spent: Amounts{"--n": Count(1)}})
	_, denied := errors.AsType[*Denial](err)
	switch {
	case h.down:
		fails(h.T, err, "the ledger at")
	case b.revoked || !b.expires.After(h.now()) || b.spent[today] == dailyBudget:
		equal(h.T, "denied", denied, true)
	default:
		ok(h, err)
		b.spent[today]++
	}
}

func (h *history) collect() {
	h.collected = append(h.collected, search(h.T, h.admin, Filter{After: int64(len(h.collected))})...)
}

func (h *history) prune(server int) {
	if h.down {
		return
	}
	for i := range h.servers { // so that nothing comes between collecting and pruning
		h.flush(i)
	}
	h.collect()
	before, kept := h.now().Add(time.Duration(6-h.random.IntN(48))*time.Hour), verified(h.T, h.admin).Pruned.Seq
	end := kept
	for end < int64(len(h.collected)) && h.collected[end].Time.Before(before) {
		end++
	}
	removed, err := h.servers[server].Prune(h.Context(), before, "someone")
	ok(h, err)
	equal(h.T, "removed", removed, end-kept)
	equal(h.T, "pruned", verified(h.T, h.admin).Pruned.Seq, end)
}

func (h *history) conclude() {
	if h.down {
		h.toggle(0)
	}
	for i := range h.servers {
		h.flush(i)
	}
	h.collect()
	times := map[int64]int{}
	for i, e := range h.collected {
		equal(h.T, "place", e.Seq, int64(i+1))
		times[e.Millis]++
	}
	for n := range int64(h.noted) {
		equal(h.T, fmt.Sprint("records of note ", n+1), times[n+1], 1)
	}
	report := verified(h.T, h.servers[0])
	equal(h.T, "waiting", waiting(h.servers[0]), 0)
	equal(h.T, "losses", report.Losses, 0)
	equal(h.T, "the history has a pruning", report.Pruned.Seq > 0, true)

	victim := report.Pruned.Seq + 1 + h.random.Int64N(report.Records)
	execute(h.T, h.admin, fmt.Sprint("DELETE FROM cligate_records WHERE seq <= ", victim))
	_, err := h.admin.Verify(h.Context(), "")
	fails(h.T, err, "record")
}
