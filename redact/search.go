package redact

import (
	"bytes"
	"sync"
)

const (
	maxLayers = 4 // how many times escapes are undone: JSON in JSON in a URL is three
	maxDepth  = 4 // how many encodings and compressions are looked into

	// sideBySide is the size from which known values and shapes are searched for at the same time.
	sideBySide = 64 << 10
)

// A search says what to look for.
type search struct {
	known  *known
	shapes family
	more   bool // the text is not the end of the stream
	depth  int  // the number of encodings around the text
	notes  *notes
}

// notes is what a search finds out beside the places of secrets.
type notes struct {
	found     func(value string) // may be nil
	documents bool               // the text may hold one of the well-known documents
	starved   bool               // a value went on past the end of the text
	table     table              // one whose rows went on past the end of the text
}

// learn reports a value that was masked for its label or its place.
func (s *search) learn(value []byte) {
	if s.notes.found != nil {
		s.notes.found(string(value))
	}
}

// scratch is memory that one search leaves for the next.
type scratch struct {
	spans    []span
	known    []span
	squeezed squeezed
	layers   [maxLayers]layer
	decoded  []byte
	inner    *scratch
}

// findKnown leaves the places of known values, and the squeezed text, in mem.
func (mem *scratch) findKnown(k *known, text []byte) {
	mem.squeezed.fill(text)
	mem.known = k.find(mem.known[:0], text, &mem.squeezed)
}

func (mem *scratch) deeper() *scratch {
	if mem.inner == nil {
		mem.inner = new(scratch)
	}
	return mem.inner
}

// find returns the secrets in text, unsorted.
func (s *search) find(text []byte, mem *scratch) []span {
	shapes, spans := s.shapes, mem.spans[:0]
	if shapes&labels != 0 && bytes.IndexByte(text, esc) >= 0 { // else one pass finds both
		spans, shapes = s.findLabels(spans, text, 0), shapes&^labels
	}
	mem.spans = s.findIn(spans, text, shapes, mem, mem.layers[:])
	return mem.spans
}

// findIn searches text as it is and again with its escapes undone. Neither is
// enough alone: what looks like an escape may be the start of a credential.
func (s *search) findIn(spans []span, text []byte, shapes family, mem *scratch, layers []layer) []span {
	first := len(spans)
	if len(text) < sideBySide {
		mem.findKnown(s.known, text)
		spans = (&pass{search: s, text: text, spans: spans}).scan(shapes)
	} else {
		var known sync.WaitGroup
		known.Go(func() { mem.findKnown(s.known, text) })
		spans = (&pass{search: s, text: text, spans: spans}).scan(shapes)
		known.Wait()
	}
	spans = s.findEncoded(append(spans, mem.known...), text, mem)
	if len(layers) == 0 {
		return spans
	}
	l, inner := &layers[0], len(spans)
	decoded := l.decode(text, anyEscape)
	if l.changed() {
		spans = s.findIn(spans, decoded, shapes&^labels, mem, layers[1:])
	}
	for i := first; i < len(spans); i++ {
		if i < inner {
			spans[i] = l.widen(spans[i])
		} else {
			spans[i] = l.source(spans[i])
		}
		spans[i] = l.spareQuotes(text, spans[i])
	}
	return spans
}

// findLabels appends the values that labels give away in text, which lies inside so many strings.
func (s *search) findLabels(spans []span, text []byte, nesting int) []span {
	var plain layer
	text = plain.decode(text, colours)
	first := len(spans)
	spans = (&pass{search: s, text: text, spans: spans, nesting: nesting}).scan(labels)
	for i := first; i < len(spans); i++ {
		spans[i] = plain.source(spans[i])
	}
	return spans
}
