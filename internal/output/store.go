// Package output holds what a command printed, once it has been redacted, and
// gives views of it. Write to a [Store.Capture], then call [Capture.Read].
package output

import (
	"crypto/rand"
	"slices"
	"strings"
	"sync"
)

// limits bounds a store. Sizes are in bytes.
type limits struct {
	memory int   // of a result that stays off the disk, and of the end of one that is too long
	result int64 // of one result on disk
	total  int64 // of all results on disk
	kept   int   // results
}

// Store owns captures and bounds the room that they take. It is safe for
// concurrent use.
type Store struct {
	limits limits

	mu     sync.Mutex // never held while a capture's lock is taken
	kept   []*Capture // oldest first
	onDisk map[*Capture]int64
	used   int64
	closed bool
}

// NewStore returns an empty store. It touches no disk until a result is large.
func NewStore() *Store {
	return &Store{limits: limits{memory: 256 << 10, result: 128 << 20, total: 512 << 20, kept: 32}}
}

// Capture returns an empty capture. Call its Keep or Release, or both in that order.
func (s *Store) Capture() *Capture { return &Capture{store: s} }

// Open returns the capture kept under id, unless it has been evicted.
func (s *Store) Open(id string) (*Capture, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, c := range s.kept {
		if c.id == id {
			return c, true
		}
	}
	return nil, false
}

// Close removes everything.
func (s *Store) Close() {
	s.mu.Lock()
	all := s.kept
	for c := range s.onDisk {
		all = append(all, c)
	}
	s.kept, s.onDisk, s.used, s.closed = nil, nil, 0, true
	s.mu.Unlock()
	discard(all)
}

// Keep makes c available to [Store.Open] until newer results push it out.
func (c *Capture) Keep() (id string) {
	s := c.store
	var evicted []*Capture
	s.mu.Lock()
	if c.id == "" {
		// Random, so that an id from an earlier server never opens another result.
		c.id = strings.ToLower(rand.Text()[:10])
		s.kept = append(s.kept, c)
		if s.closed || len(s.kept) > s.limits.kept {
			evicted = append(evicted, s.evict(0))
		}
	}
	s.mu.Unlock()
	discard(evicted)
	return c.id
}

// Release frees c, unless it has been kept.
func (c *Capture) Release() {
	s := c.store
	s.mu.Lock()
	kept := c.id != ""
	if !kept {
		s.refund(c)
	}
	s.mu.Unlock()
	if !kept {
		c.free()
	}
}

// Replaced releases c, and returns a capture that holds text.
func (c *Capture) Replaced(text string) *Capture {
	c.Release()
	fresh := c.store.Capture()
	_, _ = fresh.Write([]byte(text)) // it never fails
	return fresh
}

// reserve finds n bytes of disk for c, at the cost of the oldest kept results.
func (s *Store) reserve(c *Capture, n int64) (ok bool, evicted []*Capture) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed || s.onDisk[c]+n > s.limits.result {
		return false, nil
	}
	for s.used+n > s.limits.total {
		i := slices.IndexFunc(s.kept, func(k *Capture) bool { return k != c && s.onDisk[k] > 0 })
		if i < 0 {
			return false, evicted
		}
		evicted = append(evicted, s.evict(i))
	}
	if s.onDisk == nil {
		s.onDisk = map[*Capture]int64{}
	}
	s.onDisk[c] += n
	s.used += n
	return true, evicted
}

func (s *Store) evict(i int) *Capture {
	c := s.kept[i]
	s.kept = slices.Delete(s.kept, i, i+1)
	s.refund(c)
	return c
}

func (s *Store) refund(c *Capture) {
	s.used -= s.onDisk[c]
	delete(s.onDisk, c)
}

func discard(captures []*Capture) {
	for _, c := range captures {
		c.free()
	}
}

// NewSharedStore returns a store for one of a server's many sessions, which takes far less memory and disk.
func NewSharedStore() *Store {
	return &Store{limits: limits{memory: 32 << 10, result: 32 << 20, total: 64 << 20, kept: 8}}
}
