package redact

import (
	"cmp"
	"fmt"
	"io"
	"slices"
)

// MaxStructured is the size of the largest text that Locate takes.
const MaxStructured = 256 << 20

// A splice replaces a span.
type splice struct {
	span
	with     string
	doubtful bool // it may hold a secret, and could not be read
}

func masks(from, to int) splice { return splice{span: span{from, to}, with: Mask} }

// Masked is a text and the places in it that structures mask. Every other byte stays.
type Masked struct {
	Count    int // of the masks
	Doubtful int // those among them that stand for a stretch which may hold a secret, and could not be read

	text    []byte
	splices []splice
}

// Locate finds the values that the structures describe, and tells found, if it is not nil, of those that are worth
// remembering. It fails only for a mistake in a structure or a text over MaxStructured.
func Locate(text []byte, ss []Structure, found func(value string)) (*Masked, error) {
	if len(text) > MaxStructured {
		return nil, fmt.Errorf("output over %d MB is too large to search for secret values", MaxStructured>>20)
	}
	var plain layer
	splices, err := locate(plain.decode(text, colours), ss, found)
	slices.SortFunc(splices, outerFirst)
	m := &Masked{text: text, splices: splices[:0]}
	for _, s := range splices {
		s.span = plain.source(s.span)
		m.add(s)
	}
	return m, err
}

// outerFirst orders splices by their start. Of two that start together, the one that covers the other comes first.
func outerFirst(a, b splice) int { return cmp.Or(a.from-b.from, b.to-a.to, len(b.with)-len(a.with)) }

// add appends a splice, or joins it to the last one if they overlap.
func (m *Masked) add(s splice) {
	if last := len(m.splices) - 1; last >= 0 && s.from < m.splices[last].to {
		m.splices[last].to = max(m.splices[last].to, s.to)
		return
	}
	m.splices = append(m.splices, s)
	m.Count++
	if s.doubtful {
		m.Doubtful++
	}
}

// WriteTo writes the text with its masks.
func (m *Masked) WriteTo(w io.Writer) (written int64, err error) {
	write := func(b []byte) {
		if err == nil {
			var n int
			n, err = w.Write(b)
			written += int64(n)
		}
	}
	at := 0
	for _, s := range m.splices {
		write(m.text[at:s.from])
		write([]byte(s.with))
		at = s.to
	}
	write(m.text[at:])
	return written, err
}

// locate returns the splices for text, unsorted. They may overlap.
func locate(text []byte, ss []Structure, found func(string)) ([]splice, error) {
	var splices []splice
	var forDocuments []rule
	for _, s := range ss {
		r, err := s.compile()
		switch {
		case err != nil:
			return nil, err
		case s.Commands: // a Writer does that
		case s.Line != "":
			splices = r.findInLines(splices, text)
		case s.Diff == "":
			forDocuments = append(forDocuments, r)
		case hasHunks(text):
			splices = r.findInDiff(splices, text)
		}
	}
	if len(text) == 0 {
		return nil, nil
	}
	for _, s := range splices {
		if found != nil && generated(s.of(text)) {
			found(string(s.of(text)))
		}
	}
	return findInDocuments(splices, text, forDocuments, found), nil
}

// findInDocuments appends the splices for the JSON and YAML in text, which may be in a diff or have a prefix on each line.
func findInDocuments(splices []splice, text []byte, rules []rule, found func(string)) []splice {
	read := func(reading []byte, mayBeCut bool) {
		w := walk{rules: rules, mayBeCut: mayBeCut, found: found}
		splices = appendByLine(splices, w.documents(reading), text, reading)
	}
	// A hunk or a search ends where it likes, so only the end of the text itself may be a cut.
	unmarked, isDiff := withoutMarks(text)
	read(unmarked, !isDiff)
	// What looks like a prefix may be none, so the text is read with its prefixes as well as without.
	if bare, hasPrefixes := withoutPrefixes(unmarked); hasPrefixes {
		read(bare, false)
	}
	return splices
}
