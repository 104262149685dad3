package server

import (
	"context"
	"io"
	"slices"
	"sync"
	"time"
)

const (
	// At the end, a client that takes nothing for this long has stopped reading.
	readerPatience = time.Second
	// A line goes out in pieces, so that a slow reader can be told from such a client.
	pieceSize = 32 << 10
)

// An outbox writes lines in order, and lets no sender wait for the reader.
type outbox struct {
	out    io.Writer
	broken func()        // called when a write fails
	moved  chan struct{} // hears of each piece, and when the last has gone

	mu      sync.Mutex
	lines   [][]byte
	writing bool
}

func newOutbox(out io.Writer, broken func()) *outbox {
	return &outbox{out: out, broken: broken, moved: make(chan struct{}, 1)}
}

func (o *outbox) send(data []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.lines = append(o.lines, append(data, '\n'))
	if !o.writing {
		o.writing = true
		go o.write()
	}
}

func (o *outbox) write() {
	defer notify(o.moved)
	for lines := o.take(); lines != nil; lines = o.take() {
		for _, line := range lines {
			o.writeLine(line)
		}
	}
}

func (o *outbox) writeLine(line []byte) {
	for piece := range slices.Chunk(line, pieceSize) {
		if _, err := o.out.Write(piece); err != nil {
			o.broken()
			return
		}
		notify(o.moved)
	}
}

func (o *outbox) take() (lines [][]byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	lines, o.lines = o.lines, nil
	o.writing = lines != nil
	return lines
}

func (o *outbox) empty() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return !o.writing
}

// drain waits for what is left while the client goes on reading, but after a signal only for a moment.
func (o *outbox) drain(signalled context.Context) {
	signal, cutOff := signalled.Done(), (<-chan time.Time)(nil)
	for !o.empty() {
		select {
		case <-o.moved:
		case <-signal:
			signal, cutOff = nil, time.After(lastWord)
		case <-cutOff:
			return
		case <-time.After(readerPatience):
			return
		}
	}
}

// notify wakes whoever waits on a channel that has room for one.
func notify(news chan struct{}) {
	select {
	case news <- struct{}{}:
	default:
	}
}
