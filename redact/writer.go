package redact

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"sync"
)

// A stream is searched in windows that overlap, so a secret that the end of one cuts is whole in the next:
//
//	|---------- window -----------|
//	                    | overlap |
//	                    |---------- next window ----------|
const (
	window    = 256 << 10 // bytes searched at a time
	overlap   = 16 << 10  // the end of a window, which is searched again with the next
	maxWindow = 1 << 20   // a window grows to this to see the end of a long match
	longMatch = 4 << 10   // a match that the overlap is not sure to hold
	edge      = 256       // a match that ends this close to a window's end may go on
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
	text    []byte // the window
	pending []span // found in the overlap, not yet written
	scratch scratch
}

var pool = sync.Pool{New: func() any { return new(buffers) }}

var errClosed = errors.New("redact: write after Close")

// Write returns the first error of the underlying writer, as does every later call.
func (w *Writer) Write(p []byte) (n int, err error) {
	if w.buffers == nil && w.err == nil {
		w.start()
	}
	for n < len(p) && w.err == nil {
		if len(w.text) == w.limit {
			w.advance()
			continue
		}
		take := min(len(p)-n, w.limit-len(w.text))
		w.text = append(w.text, p[n:n+take]...)
		n += take
	}
	return n, w.err
}

// start waits for the first write, since the caller may set Found until then.
func (w *Writer) start() {
	w.buffers = pool.Get().(*buffers)
	w.limit = window
	w.notes.found = w.Found
	w.search.notes = &w.notes
}

// Close writes what was held back. It does not close the underlying writer.
func (w *Writer) Close() error {
	if w.buffers != nil {
		w.search.more = false
		w.writeUpTo(len(w.text), w.find())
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

// advance makes room in a full window. It writes all but the overlap, or lets the window grow if it cuts a long value.
func (w *Writer) advance() {
	openTable := w.notes.table
	w.search.more = true
	spans := w.find()
	unfinished := len(spans) > 0 && spans[len(spans)-1].unfinished(len(w.text))
	if (unfinished || w.notes.starved) && w.limit < maxWindow {
		w.limit *= 2
		w.notes.table = openTable // the larger window starts where this one did
		return
	}
	w.runaway, w.resumed = unfinished, true
	w.writeUpTo(len(w.text)-overlap, spans)
}

// find returns the secrets in the window, sorted, with those that the window before has left to it.
func (w *Writer) find() []span {
	openTable := w.notes.table
	w.notes.table, w.notes.starved = table{}, false
	spans := w.search.find(w.text, &w.scratch)

	// What lies at a window's edge is judged by the window that shows more around it.
	spans = slices.DeleteFunc(spans, func(s span) bool {
		forNext := w.search.more && s.from > len(w.text)-overlap/2
		forPrevious := w.resumed && s.to < overlap/4
		return forNext || forPrevious
	})

	spans = w.search.resumeTable(spans, w.text, openTable)
	spans = append(spans, w.pending...)
	if w.runaway {
		spans = append(spans, span{0, skip(w.text, w.masked, inWrapped)})
	}
	return merge(spans)
}

// writeUpTo writes the window up to cut with its masks. The rest becomes the start of the next window.
func (w *Writer) writeUpTo(cut int, spans []span) {
	text, at := w.text, w.masked
	for ; len(spans) > 0 && spans[0].from < cut; spans = spans[1:] {
		s := spans[0]
		extendsLastMask := at > 0 && s.from <= at
		if !extendsLastMask {
			w.emit(text[at:s.from])
			w.emit(maskFor(text, s))
			w.count++
		}
		at = max(at, s.to)
	}
	w.emit(text[min(at, cut):cut])

	w.pending = w.pending[:0]
	for _, s := range spans {
		w.pending = append(w.pending, s.shift(-cut))
	}
	w.masked = max(at-cut, 0)
	kept := copy(text, text[cut:])
	w.text = text[:kept]
}

func (w *Writer) emit(p []byte) {
	if w.err == nil && len(p) > 0 {
		_, w.err = w.out.Write(p)
	}
}

var maskBytes, quotedMaskBytes = []byte(Mask), []byte(quotedMask)

// maskFor returns what replaces a span.
func maskFor(text []byte, s span) []byte {
	if isJSONNumber(text, s) {
		return quotedMaskBytes
	}
	return maskBytes
}

// isJSONNumber reports whether s is the whole number in a field such as "pin": 4711. One inside a string does not count.
func isJSONNumber(text []byte, s span) bool {
	key := bytes.TrimRight(text[:s.from], " \t")
	if !hasSuffix(key, `":`) || hasSuffix(key, `\":`) {
		return false
	}
	return every(s.of(text), isDigit) && s.to < len(text) && in(",} \r\n", text[s.to])
}
