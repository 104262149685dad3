package output

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
)

// ErrGone is the error of reading a capture that has been released or evicted.
var ErrGone = errors.New("this output is no longer kept")

// Capture holds one stream. Of a stream that does not fit, it holds the start
// and the end, with a line between them that counts the bytes dropped.
type Capture struct {
	store *Store
	id    string // guarded by the store's lock

	mu sync.Mutex
	contents
	gone bool
}

type contents struct {
	file    *os.File // the start
	stored  int64    // bytes in file
	mem     []byte   // what follows the file, or the end
	full    bool     // file takes no more
	dropped int64    // bytes between file and mem
}

// Write never fails: a full disk must not cost a command its exit code.
func (c *Capture) Write(p []byte) (int, error) {
	var evicted []*Capture
	defer func() { discard(evicted) }() // after the unlock
	c.mu.Lock()
	defer c.mu.Unlock()
	n, room := len(p), c.store.limits.memory
	if c.gone {
		return n, nil
	}
	for !c.full && len(c.mem)+len(p) > room {
		fill := room - len(c.mem)
		c.mem, p = append(c.mem, p[:fill]...), p[fill:]
		ok, out := c.store.reserve(c, int64(room))
		evicted = append(evicted, out...)
		c.full = !ok || c.spill() != nil
	}
	// Trimming at twice the room copies each byte once.
	if total := len(c.mem) + len(p); total > 2*room {
		drop := total - room
		old := min(drop, len(c.mem))
		c.mem, p = append(c.mem[:0], c.mem[old:]...), p[drop-old:]
		c.dropped += int64(drop)
	}
	c.mem = append(c.mem, p...)
	return n, nil
}

// spill moves mem to the file.
func (c *Capture) spill() (err error) {
	if c.file == nil {
		if c.file, err = privateFile(); err != nil {
			return err
		}
	}
	if _, err := c.file.Write(c.mem); err != nil {
		return err
	}
	c.stored += int64(len(c.mem))
	c.mem = c.mem[:0]
	return nil
}

// Size is the number of bytes written, dropped ones included.
func (c *Capture) Size() int64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.stored + c.dropped + int64(len(c.mem))
}

// Reader returns all that c holds, text or not. Call it once writing has ended.
func (c *Capture) Reader() io.Reader {
	t, _ := c.text() // of one that is gone there is nothing
	return t.reader()
}

// Rewrite replaces what c holds by what edit makes of it. Where the middle was dropped, edit is called for each end.
func (c *Capture) Rewrite(edit func(to io.Writer, from *Part) error) error {
	t, err := c.text()
	if err != nil {
		return err
	}
	fresh := c.store.Capture()
	defer fresh.Release()
	if t.dropped == 0 {
		err = edit(fresh, &Part{t})
	} else if err = edit(fresh, &Part{t.slice(0, t.stored)}); err == nil {
		fresh.skip(t.dropped)
		err = edit(fresh, &Part{text{mem: c.mem, end: int64(len(c.mem))}})
	}
	if err == nil {
		c.swap(fresh)
	}
	return err
}

// skip ends the start of the stream, and counts bytes as dropped.
func (c *Capture) skip(n int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.full || c.spill() != nil {
		c.dropped, c.mem = c.dropped+int64(len(c.mem)), c.mem[:0]
	}
	c.full, c.dropped = true, c.dropped+n
}

// swap exchanges the contents of two captures that nobody else is using.
func (c *Capture) swap(other *Capture) {
	s := c.store
	s.mu.Lock()
	if s.onDisk[c]+s.onDisk[other] > 0 {
		s.onDisk[c], s.onDisk[other] = s.onDisk[other], s.onDisk[c]
	}
	s.mu.Unlock()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.contents, other.contents = other.contents, c.contents
}

// A Part is an unbroken stretch of a capture.
type Part struct{ text text }

// Reader returns the part as a stream.
func (p *Part) Reader() io.Reader { return p.text.reader() }

// Whole calls use with all of the part in memory, once the budget has room for so many times its size.
func (p *Part) Whole(ctx context.Context, times int64, use func([]byte) error) error {
	release, err := reserveMemory(ctx, times*p.text.size())
	if err != nil {
		return err
	}
	defer release()
	b, err := p.text.bytes()
	if err != nil {
		return err
	}
	return use(b)
}

func (c *Capture) free() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.file != nil {
		_ = c.file.Close() // which deletes it
	}
	c.file, c.mem, c.gone = nil, nil, true
}

// text is what c holds now. It is good until the next Write.
func (c *Capture) text() (text, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.gone {
		return text{}, ErrGone
	}
	t := text{file: c.file, stored: c.stored, mem: c.mem, dropped: c.dropped}
	if c.dropped > 0 {
		t.mem = append(fmt.Appendf(nil, "\n[%d bytes dropped]\n", c.dropped), c.mem...)
	}
	t.end = t.stored + int64(len(t.mem))
	return t, nil
}
