package redact

import (
	"bytes"
	"slices"
)

// This file lets the parser read a document whose lines have prefixes, as in a diff, a search or a log.
// It overwrites each prefix with line ends, in a copy. That leaves the document, and every offset stays:
//
//	"s.yaml:1:kind: Secret" becomes "\n\n\n\n\n\n\n\n\nkind: Secret"

// A blanker overwrites parts of a text with line ends. It copies the text before the first.
type blanker struct {
	text   []byte
	copied bool
}

func (b *blanker) blank(from, to int) {
	if !b.copied {
		b.text, b.copied = slices.Clone(b.text), true
	}
	part := b.text[from:to]
	for i := range part {
		part[i] = '\n'
	}
}

// withoutMarks returns text with the marks of a diff blanked, and whether it is one.
func withoutMarks(text []byte) (unmarked []byte, isDiff bool) {
	if !hasHunks(text) {
		return text, false
	}
	b := blanker{text: text}
	diffLines(text, func(at int, line []byte, role diffRole) {
		switch {
		case role == diffRange, role == diffHeader && hasPrefix(line, "diff "):
			b.blank(at, at+len(line))
			copy(b.text[at:at+len(line)], "---") // what follows is another document
		case role == diffBody:
			b.blank(at, at+min(len(line), 1))
		}
	})
	return b.text, b.copied
}

// markers are keys of the well-known documents. What stands before one on its line shows the prefix.
var markers = []string{"kind", "stringData", "sensitive", "sensitive_attributes", "kty", "type"}

// withoutPrefixes returns text with the prefixes of the lines around each marker blanked, and whether there are any.
func withoutPrefixes(text []byte) (bare []byte, hasPrefixes bool) {
	b := blanker{text: text}
	for _, marker := range markers {
		for at := 0; ; {
			n := indexWord(text[at:], marker)
			if n < 0 {
				break
			}
			word := span{at + n, at + n + len(marker)}
			at = word.to
			m, ok := marginOfKey(text, word)
			if ok && m.isPrefixed() && !b.hasBlanked(m) {
				end := b.blankAround(text, m)
				at = max(at, end)
			}
		}
	}
	return b.text, b.copied
}

// marginOfKey returns the margin of a word, if that is a key in JSON or YAML.
func marginOfKey(text []byte, word span) (margin, bool) {
	switch {
	case hasPrefix(text[word.to:], `":`) && word.from > 0:
		return marginAt(text, word.from-len(`"`))
	case indicator(text, word.to, ":") && !midWord(text, word.from):
		return marginAt(text, word.from)
	}
	return margin{}, false
}

// isPrefixed reports whether a tool has put something before the line, which is then no part of a JSON string.
func (m margin) isPrefixed() bool {
	return len(m.prefix) > 0 && m.leads() && !bytes.ContainsAny(m.prefix, `{"`) && !contains(m.prefix, `\n `)
}

func (b *blanker) hasBlanked(m margin) bool { return b.text[m.line+len(m.prefix)-1] == '\n' }

// blankAround blanks the prefixes of a margin's line and of those around it that have one like it.
// It finds them in text, which is as it was, and returns where those lines end.
func (b *blanker) blankAround(text []byte, m margin) int {
	gap := 1 // most tools put a blank after their prefix
	if in(":-", m.prefix[len(m.prefix)-1]) {
		gap = 0 // a search puts none
	}
	blankPrefix := func(at int) (ok bool) {
		line := firstLine(text[at:])
		n, ok := m.prefixOf(line)
		if ok {
			b.blank(at, at+n+min(run(line[n:], isBlank), gap))
		}
		return ok
	}
	for at, ok := m.line, true; ok && at > 0 && text[at-1] == '\n'; {
		at = lineStart(text, at-1)
		ok = blankPrefix(at)
	}
	for at := m.line; at < len(text); at = indexFrom(text, at, '\n') + 1 {
		ok := blankPrefix(at)
		if !ok {
			return at
		}
	}
	return len(text)
}

// appendByLine appends splices that were found in bare, which is text with its prefixes blanked.
// One that covers a prefix becomes one for each line, so that the prefixes stay.
func appendByLine(all, splices []splice, text, bare []byte) []splice {
	all = slices.Grow(all, len(splices))
	for _, s := range splices {
		if bytes.Equal(s.of(text), s.of(bare)) {
			all = append(all, s)
			continue
		}
		for at, line := range lines(s.of(bare)) {
			indent := run(line, isBlank)
			if blankValue(line[indent:]) || at == 0 && in("|>", line[0]) { // a block keeps its header
				continue
			}
			part := s
			part.span = span{at + indent, at + len(line)}.shift(s.from)
			all = append(all, part)
		}
	}
	return all
}
