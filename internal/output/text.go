package output

import (
	"bytes"
	"io"
	"os"
)

// text is the bytes from start to end of a file followed by mem.
type text struct {
	file       *os.File
	stored     int64
	mem        []byte
	start, end int64
	dropped    int64
}

func (t text) size() int64 { return t.end - t.start }

// slice narrows t to at most n bytes from off.
func (t text) slice(off, n int64) text {
	t.start += off
	t.end = t.start + min(n, t.end-t.start)
	return t
}

func (t text) inMemory() []byte {
	return t.mem[max(t.start-t.stored, 0):max(t.end-t.stored, 0)]
}

func (t text) reader() io.Reader {
	mem := bytes.NewReader(t.inMemory())
	if t.start >= t.stored {
		return mem
	}
	return io.MultiReader(io.NewSectionReader(t.file, t.start, min(t.end, t.stored)-t.start), mem)
}

// bytes returns all of t, without a copy if it is in memory.
func (t text) bytes() ([]byte, error) {
	if t.start >= t.stored {
		return t.inMemory(), nil
	}
	b := make([]byte, t.size())
	_, err := io.ReadFull(t.reader(), b)
	return b, err
}
