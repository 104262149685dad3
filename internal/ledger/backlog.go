package ledger

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"
)

// In bytes, as Record.size counts them.
const (
	maxPending = 16 << 20  // in memory
	maxBatch   = 128 << 10 // in one write, which a slow link must carry while everyone else waits
)

// A batch is records, masked, that go into the chain together. The database keeps the id of each batch
// that it has taken, so one that comes again, after a crash or a lost reply, adds nothing.
type batch struct {
	id   string
	rows []row
	size int
}

func (b *batch) add(w row, size int) {
	b.rows = append(b.rows, w)
	b.size += size
}

// batchID makes an id. Ids sort by their time.
func batchID(micros int64) string { return fmt.Sprintf("%016x-%s", micros, rand.Text()[:16]) }

// A backlog is what has been noted and is not known to be in the chain.
type backlog struct {
	spool spool

	mu    sync.Mutex // never held for long, so that a read does not wait
	notes []Record
	bytes int    // of notes and held
	lost  int    // notes that there was no room for
	last  Record // the last of those

	moving sync.Mutex // held while records are masked, and while batches go to or from the spool
	held   []batch    // in memory only
	micros int64      // of the newest batch, so that they keep their order if the clock does not
}

func (b *backlog) add(r Record) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.bytes+r.size() > maxPending {
		b.lost++
		b.last = Record{Time: r.Time, User: r.User, Event: Lost}
		return
	}
	b.notes = append(b.notes, r)
	b.bytes += r.size()
}

func (b *backlog) takeNotes() (notes []Record) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.lost > 0 {
		b.last.Message = fmt.Sprintf("%d records were dropped", b.lost)
		b.notes = append(b.notes, b.last)
		b.bytes += b.last.size()
	}
	notes, b.notes, b.lost = b.notes, nil, 0
	return notes
}

// seal turns the notes into batches.
func (b *backlog) seal() {
	for i, r := range b.takeNotes() {
		if i == 0 || b.held[len(b.held)-1].size >= maxBatch {
			b.micros = max(b.micros+1, r.Time.UnixMicro())
			b.held = append(b.held, batch{id: batchID(b.micros)})
		}
		b.held[len(b.held)-1].add(newRow(r), r.size())
	}
}

// release forgets a batch, if it is held in memory, and reports whether it was.
func (b *backlog) release(id string) bool {
	i := slices.IndexFunc(b.held, func(held batch) bool { return held.id == id })
	if i < 0 {
		return false
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.bytes -= b.held[i].size
	b.held = slices.Delete(b.held, i, i+1)
	return true
}

// save moves all that is in memory to the spool. A batch may be in a write at the same time.
func (b *backlog) save() error {
	b.moving.Lock()
	defer b.moving.Unlock()
	b.seal()
	for len(b.held) > 0 {
		if err := b.spool.put(b.held[0]); err != nil {
			return err
		}
		b.release(b.held[0].id)
	}
	return nil
}

// next returns the oldest batches, enough for one write and in the order of their ids, and whether there are more.
func (b *backlog) next(now time.Time) (batches []batch, more bool) {
	b.moving.Lock()
	defer b.moving.Unlock()
	b.seal()
	all := slices.Clone(b.held)
	for _, id := range b.spool.list() {
		all = append(all, batch{id: id})
	}
	slices.SortStableFunc(all, func(x, y batch) int { return strings.Compare(x.id, y.id) })
	size := 0
	for _, one := range slices.CompactFunc(all, func(x, y batch) bool { return x.id == y.id }) {
		if size >= maxBatch {
			return batches, true
		}
		if one.rows == nil {
			one = b.spool.get(one.id, now)
		}
		if one.rows != nil {
			batches = append(batches, one)
			size += one.size
		}
	}
	return batches, false
}

// settle forgets batches that are in the chain.
func (b *backlog) settle(batches []batch) (err error) {
	b.moving.Lock()
	defer b.moving.Unlock()
	for _, one := range batches {
		wasHeld := b.release(one.id)
		if !wasHeld && err == nil {
			err = b.spool.remove(one.id)
		}
	}
	return err
}
