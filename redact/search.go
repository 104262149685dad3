package redact

import "sync"

// This file searches one window. It runs the searches by value, by shape and by label,
// and runs them again on the text with its escapes undone.

const (
	maxLayers  = 4 // how many times escapes are undone: JSON in JSON in a URL is three
	maxDepth   = 4 // how many encodings and compressions are looked into
	maxStrings = 6 // how deep documents are followed into strings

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
	inner    *scratch // for the search of decoded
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
	// Labels are read without colours. In a text that has none, one pass finds them and the other shapes.
	if shapes&labels != 0 && hasByte(text, esc) {
		spans = s.findLabels(spans, text, 0)
		shapes &^= labels
	}
	mem.spans = s.findInLayers(spans, text, shapes, mem, mem.layers[:])
	return mem.spans
}

// findInLayers searches text as it is, and again with its escapes undone, once for each of the layers.
// The last one alone is not enough: what looks like an escape may be the start of a credential.
func (s *search) findInLayers(spans []span, text []byte, shapes family, mem *scratch, layers []layer) []span {
	firstPlain := len(spans)
	spans = s.findPlain(spans, text, shapes, mem)
	spans = s.findEncoded(spans, text, mem)
	if len(layers) == 0 {
		return spans
	}

	l, firstDecoded := &layers[0], len(spans)
	decoded := l.decode(text, anyEscape)
	if l.changed() {
		spans = s.findInLayers(spans, decoded, shapes&^labels, mem, layers[1:]) // labels undo their own strings' escapes
	}
	for i := firstPlain; i < firstDecoded; i++ {
		spans[i] = l.spareQuotes(text, l.widen(spans[i]))
	}
	for i := firstDecoded; i < len(spans); i++ {
		spans[i] = l.spareQuotes(text, l.source(spans[i]))
	}
	return spans
}

// findPlain appends the shapes and the known values that stand in text as it is.
func (s *search) findPlain(spans []span, text []byte, shapes family, mem *scratch) []span {
	p := &pass{search: s, text: text, spans: spans}
	if len(text) < sideBySide {
		mem.findKnown(s.known, text)
		p.scan(shapes)
	} else {
		var known sync.WaitGroup
		known.Go(func() { mem.findKnown(s.known, text) })
		p.scan(shapes)
		known.Wait()
	}
	return append(p.spans, mem.known...)
}

// findLabels appends the values that labels give away in text. nesting is the number of strings that text was taken from.
func (s *search) findLabels(spans []span, text []byte, nesting int) []span {
	var plain layer
	p := &pass{search: s, text: plain.decode(text, colours), spans: spans, nesting: nesting}
	p.scan(labels)
	for i := len(spans); i < len(p.spans); i++ {
		p.spans[i] = plain.source(p.spans[i])
	}
	return p.spans
}
