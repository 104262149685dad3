package redact

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"sync"
)

const (
	window    = 256 << 10 // bytes searched at a time
	overlap   = 16 << 10  // the end of a window is searched again with the next
	maxWindow = 1 << 20   // a window grows to this to see the end of a long match
	longMatch = 4 << 10
	edge      = 256 // a match that ends this close to a window's end may go on
)

// unfinished reports whether s is long and may go on past a window of n bytes.
func (s span) unfinished(n int) bool { return s.len() > longMatch && s.to > n-edge }

// A Writer masks a stream. It holds back up to 1 MB, so it must be closed.
// How the input is split into writes has no effect on the output.
type Writer struct {
	// Found, if set before the first write, is told each value that only its label or its place gave away.
	Found func(value string)

	out    io.Writer
	search search
	notes  notes
	*buffers
	limit   int  // the size at which text is searched
	resumed bool // text begins with the end of an earlier window
	masked  int  // text[:masked] is covered by a mask that is already written
	runaway bool // that mask's match had not ended
	count   int
	err     error
}

// buffers is the memory of a Writer, shared through a pool.
type buffers struct {
	text    []byte
	pending []span // found in the overlap, not yet written
	scratch scratch
}

var pool = sync.Pool{New: func() any { return new(buffers) }}

var errClosed = errors.New("redact: write after Close")

// Write returns the first error of the underlying writer, as does every later call.
func (w *Writer) Write(p []byte) (n int, err error) {
	if w.buffers == nil && w.err == nil {
		w.buffers, w.limit = pool.Get().(*buffers), window
		w.search.notes, w.notes.found = &w.notes, w.Found
	}
	for n < len(p) && w.err == nil {
		if len(w.text) == w.limit {
			w.flush(false)
			continue
		}
		take := min(len(p)-n, w.limit-len(w.text))
		w.text = append(w.text, p[n:n+take]...)
		n += take
	}
	return n, w.err
}

// Close writes what was held back. It does not close the underlying writer.
func (w *Writer) Close() error {
	if w.buffers != nil {
		w.flush(true)
		pool.Put(w.buffers)
		w.buffers = nil
	}
	if w.err == nil || errors.Is(w.err, errClosed) {
		w.err = errClosed
		return nil
	}
	return w.err
}

// Count returns the number of masks written. It is final after Close.
func (w *Writer) Count() int { return w.count }

// Documents reports whether the text may hold a document that [WellKnown] describes. It is final after Close.
func (w *Writer) Documents() bool { return w.notes.documents }

// drain masks as much of r as can be read, for an underlying writer that cannot fail.
func (w *Writer) drain(r io.Reader) (count int) {
	_, _ = io.Copy(w, r)
	_ = w.Close()
	return w.count
}

// flush searches the text and writes it, except for the overlap unless final.
func (w *Writer) flush(final bool) {
	text := w.text
	w.search.more, w.notes.starved = !final, false
	open := w.notes.table
	w.notes.table = table{}
	// What lies at a window's edge is judged by the window that shows more around it.
	spans := slices.DeleteFunc(w.search.find(text, &w.scratch), func(s span) bool {
		return !final && s.from > len(text)-overlap/2 || w.resumed && s.to < overlap/4
	})
	spans = append(w.search.resume(spans, text, open), w.pending...)
	if w.runaway {
		spans = append(spans, span{0, w.masked + run(text[w.masked:], inWrapped)})
	}
	spans = merge(spans)

	cut := len(text)
	if !final {
		cut -= overlap
		unfinished := len(spans) > 0 && spans[len(spans)-1].unfinished(len(text))
		if (unfinished || w.notes.starved) && w.limit < maxWindow {
			w.limit, w.notes.table = 2*w.limit, open
			return
		}
		w.runaway, w.resumed = unfinished, true
	}

	at := w.masked
	for ; len(spans) > 0 && spans[0].from < cut; spans = spans[1:] {
		s := spans[0]
		if s.from >= at && (at == 0 || s.from > at) {
			w.emit(text[at:s.from])
			w.emit(maskFor(text, s))
			w.count++
		}
		at = max(at, s.to)
	}
	w.emit(text[min(at, cut):cut])

	w.pending = w.pending[:0]
	for _, s := range spans {
		w.pending = append(w.pending, span{s.from - cut, s.to - cut})
	}
	w.masked = max(at-cut, 0)
	w.text = text[:copy(text, text[cut:])]
}

func (w *Writer) emit(p []byte) {
	if w.err == nil && len(p) > 0 {
		_, w.err = w.out.Write(p)
	}
}

var quotedMask = []byte(`"` + Mask + `"`)

// maskFor returns the mask, in quotes where it replaces a JSON number.
func maskFor(text []byte, s span) []byte {
	key := bytes.TrimRight(text[:s.from], " \t")
	if bytes.HasSuffix(key, []byte(`":`)) && !bytes.HasSuffix(key, []byte(`\":`)) &&
		run(text[s.from:s.to], isDigit) == s.to-s.from && s.to < len(text) && in(",} \r\n", text[s.to]) {
		return quotedMask
	}
	return quotedMask[1 : len(quotedMask)-1]
}
