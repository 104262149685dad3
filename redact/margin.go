package redact

import (
	"bytes"
	"iter"
)

// A margin is what stands before a key on its line. Tools put a prefix before each line of a document: a file's name,
// a commit, a time. Only what follows it counts as indentation, so the lines around can be told to be the key's
// siblings or its children without knowing the tool.
type margin struct {
	line   int // where the line starts
	prefix []byte
	column int
	item   bool // the key is the first of a list's item
}

// A row is a line near a key, without its margin.
type row struct {
	span
	column int
	item   bool
}

const maxMargin = 512

// marginAt returns the margin of the key at i. There is none far into a line.
func marginAt(text []byte, i int) (m margin, ok bool) {
	near := max(i-maxMargin, 0)
	m.line = near + bytes.LastIndexByte(text[near:i], '\n') + 1
	if m.line == near && near > 0 {
		return m, false
	}
	if m.line == 0 {
		m.line = min(bomLen(text), i)
	}
	before := text[m.line:i]
	end := len(before)
	for end > 0 && indents(before, end-1) {
		end--
	}
	m.prefix, m.column, m.item = before[:end], len(before)-end, startsItem(before[end:])
	return m, true
}

// indents reports whether line[i] is a blank, or the mark of a list, a diff or a plan.
func indents(line []byte, i int) bool {
	c := line[i]
	return isBlank(c) || in("+-~", c) && (i == 0 || i+1 < len(line) && line[i+1] == ' ' && !isAlnum(line[i-1]))
}

func startsItem(indentation []byte) bool { return bytes.HasSuffix(indentation, []byte("- ")) }

// leads reports whether the key is the first thing that its line says, and not a word of a sentence or of a flow.
func (m margin) leads() bool {
	n := len(m.prefix)
	if n == 0 {
		return true
	}
	switch last := m.prefix[n-1]; {
	case in("{[(,;?&=\"'/.", last):
		return false
	case last == ':': // a file's name or a line's number, and not "error: "
		return m.column != 1 || bytes.IndexByte(m.prefix, ' ') < 0 && bytes.ContainsAny(m.prefix, "./")
	case isLetter(last):
		return m.column > 1 || last == 'Z' && n > 1 && isDigit(m.prefix[n-2]) || bytes.HasSuffix(m.prefix, []byte("export"))
	}
	return true
}

// row reads the line at i, if it has a prefix like the margin's.
func (m margin) row(text []byte, i int) (r row, ok bool) {
	line := bytes.TrimRight(text[i:indexFrom(text, i, '\n')], " \t\r")
	start, ok := m.prefixOf(line)
	content := start
	for content < len(line) && indents(line, content) {
		content++
	}
	return row{span{i + content, i + len(line)}, content - start, startsItem(line[start:content])}, ok
}

// prefixOf returns the length of a line's prefix. Numbers in it may have a few digits more or less.
func (m margin) prefixOf(line []byte) (int, bool) {
	if len(m.prefix) == 0 || len(line) == 0 {
		return 0, true
	}
	want := m.prefix[len(m.prefix)-1]
	for _, more := range [...]int{0, 1, -1, 2, -2, 3, -3} {
		n := len(m.prefix) + more
		if n < 1 || n > len(line) || more != 0 && !bytes.ContainsAny(m.prefix, "0123456789") {
			continue
		}
		if c := line[n-1]; c == want || in(":-", c) && in(":-", want) || isDigit(c) && isDigit(want) && (n == len(line) || isBlank(line[n])) {
			return n, true
		}
	}
	return 0, false
}

// below yields the rows after the line at i that are not empty.
func (m margin) below(text []byte, i int) iter.Seq[row] {
	return func(yield func(row) bool) {
		for i = indexFrom(text, i, '\n') + 1; i < len(text); i = indexFrom(text, i, '\n') + 1 {
			if r, ok := m.row(text, i); !ok || r.from < r.to && !yield(r) {
				return
			}
		}
	}
}

// above is below for the rows before the margin's own line, the nearest first.
func (m margin) above(text []byte) iter.Seq[row] {
	return func(yield func(row) bool) {
		for i := m.line; i > 0 && text[i-1] == '\n'; {
			i = bytes.LastIndexByte(text[:i-1], '\n') + 1
			if r, ok := m.row(text, i); !ok || r.from < r.to && !yield(r) {
				return
			}
		}
	}
}
