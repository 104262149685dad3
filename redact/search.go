package redact

import "bytes"

const (
	maxLayers = 4 // how many times escapes are undone: JSON in JSON in a URL is three
	maxDepth  = 4 // how many encodings and compressions are looked into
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
	squeezed squeezed
	layers   [maxLayers]layer
	decoded  []byte
	inner    *scratch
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
	mem.squeezed.fill(text)
	spans = s.known.find(spans, text, &mem.squeezed)
	spans = s.findEncoded(spans, text, mem)
	spans = (&pass{search: s, text: text, spans: spans}).scan(shapes)
	if len(layers) == 0 {
		return spans
	}
	l, inner := &layers[0], len(spans)
	if l.decode(text, anyEscape) {
		spans = s.findIn(spans, l.text, shapes&^labels, mem, layers[1:])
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
	if plain.decode(text, colours) {
		text = plain.text
	}
	first := len(spans)
	spans = (&pass{search: s, text: text, spans: spans, nesting: nesting}).scan(labels)
	for i := first; i < len(spans); i++ {
		spans[i] = plain.source(spans[i])
	}
	return spans
}
