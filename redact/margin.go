package redact

import (
	"bytes"
	"iter"
)

// A margin is what stands before a key on its line. Tools put a prefix before each line of a document: a file's name,
// a commit, a time. Only what follows it counts as indentation, so the lines around can be told to be the key's
// siblings or its children without knowing the tool.
//
//	values.yaml:12:  - name: DB_PASSWORD
//	|--- prefix --|    ^ column 4, and the first key of an item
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

// maxMargin bounds a margin, and other looks along a line.
const maxMargin = 512

// marginAt returns the margin of the key at i. There is none far into a line.
func marginAt(text []byte, i int) (m margin, ok bool) {
	m.line = nearLineStart(text, i)
	if m.line > 0 && m.line == i-maxMargin {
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

// nearLineStart is lineStart that goes back no further than maxMargin.
func nearLineStart(text []byte, i int) int {
	near := max(i-maxMargin, 0)
	return near + bytes.LastIndexByte(text[near:i], '\n') + 1
}

// indents reports whether line[i] is a blank, or the mark of a list, a diff or a plan.
func indents(line []byte, i int) bool {
	c := line[i]
	return isBlank(c) || in("+-~", c) && (i == 0 || i+1 < len(line) && line[i+1] == ' ' && !isAlnum(line[i-1]))
}

func startsItem(indentation []byte) bool { return hasSuffix(indentation, "- ") }

// leads reports whether the key is the first thing that its line says, and not a word of a sentence or of a flow.
func (m margin) leads() bool {
	n := len(m.prefix)
	if n == 0 {
		return true
	}
	switch last := m.prefix[n-1]; {
	case in("{[(,;?&=\"'/.", last):
		return false
	case last == ':' && m.column == 1: // "app/values.yaml: key", and not "error: key"
		return !hasByte(m.prefix, ' ') && bytes.ContainsAny(m.prefix, "./")
	case isLetter(last) && m.column <= 1: // "10:15:00Z key" or "export KEY", and not "the key"
		endsInTime := last == 'Z' && n > 1 && isDigit(m.prefix[n-2])
		return endsInTime || hasSuffix(m.prefix, "export")
	}
	return true
}

// row reads the line at i, and reports whether it has a prefix like the margin's.
func (m margin) row(text []byte, i int) (r row, ok bool) {
	line := withoutBlanks(firstLine(text[i:]))
	start, ok := m.prefixOf(line)
	content := start
	for content < len(line) && indents(line, content) {
		content++
	}
	return row{span: span{i + content, i + len(line)}, column: content - start, item: startsItem(line[start:content])}, ok
}

// prefixOf returns the length of a line's prefix, if it is about as long as the margin's and ends alike.
// A number in it, such as the line's, may have a few digits more or less.
func (m margin) prefixOf(line []byte) (int, bool) {
	if len(m.prefix) == 0 || len(line) == 0 {
		return 0, true
	}
	want := m.prefix[len(m.prefix)-1]
	for _, more := range [...]int{0, 1, -1, 2, -2, 3, -3} {
		if more == 1 && !some(m.prefix, isDigit) {
			break
		}
		if n := len(m.prefix) + more; n >= 1 && n <= len(line) && endsPrefix(line, n, want) {
			return n, true
		}
	}
	return 0, false
}

// endsPrefix reports whether line[:n] ends as a prefix does whose last byte is want.
func endsPrefix(line []byte, n int, want byte) bool {
	switch last := line[n-1]; last {
	case want:
		return true
	case ':', '-': // grep puts the one after a match, and the other after a line around it
		return want == ':' || want == '-'
	default:
		return isDigit(last) && isDigit(want) && (n == len(line) || isBlank(line[n]))
	}
}

// below yields the rows after the line at i that are not empty, as long as they have the margin's prefix.
func (m margin) below(text []byte, i int) iter.Seq[row] {
	return func(yield func(row) bool) {
		for i = indexFrom(text, i, '\n') + 1; i < len(text); i = indexFrom(text, i, '\n') + 1 {
			r, ok := m.row(text, i)
			if !ok || r.len() > 0 && !yield(r) {
				return
			}
		}
	}
}

// above is below for the rows before the margin's own line, the nearest first.
func (m margin) above(text []byte) iter.Seq[row] {
	return func(yield func(row) bool) {
		for i := m.line; i > 0 && text[i-1] == '\n'; {
			i = lineStart(text, i-1)
			r, ok := m.row(text, i)
			if !ok || r.len() > 0 && !yield(r) {
				return
			}
		}
	}
}

// nextContent returns where the text goes on from i: after any blanks, and after a line's end and the next line's prefix.
func (p *pass) nextContent(i int) int {
	next := p.skipBlanks(i)
	if !in("\r\n", p.at(next)) {
		return next
	}
	line := max(nearLineStart(p.text, next), min(bomLen(p.text), next))
	m := margin{prefix: withoutBlanks(p.text[line : line+toolPrefix(p.text[line:next])])}
	marked := in("+-", p.at(line)) // only then is a sign at the next line's start the mark of a diff
	for r := range m.below(p.upTo(next+maxObject), next) {
		if string(r.of(p.text)) == "+" || string(r.of(p.text)) == "-" { // an empty line of a diff
			continue
		}
		if !marked && p.at(r.from-2) == '\n' && in("+-~", p.at(r.from-1)) {
			return r.from - 1
		}
		return r.from
	}
	return next
}

// toolPrefix returns the length of what a search or a blame has put before a line, or 0.
func toolPrefix(line []byte) int { return max(searchPrefix(line), blamePrefix(line)) }

// blamePrefix returns the length of the "3f2a1b9 (Ann 2027-01-02 10:00:00 +0000 12) " before a line, or 0.
func blamePrefix(line []byte) int {
	const minHash = 7
	line = atMost(line, maxMargin)
	hash := skip(line, 0, func(c byte) bool { return isDigit(c) || in("^abcdef", c) })
	if hash < minHash || !hasPrefix(line[hash:], " ") {
		return 0
	}
	for end := indexFrom(line, hash, ')'); end < len(line); end = indexFrom(line, end+1, ')') {
		number := skipBack(line, end, isDigit)
		if number < end && line[number-1] == ' ' {
			return min(end+len(") "), len(line))
		}
	}
	return 0
}

// searchPrefix returns the length of the "file:12:" that a search puts before a line, or 0.
func searchPrefix(line []byte) int {
	path := skip(line, 0, func(c byte) bool { return inPath(c) || c == ':' })
	for end := path; end > 0; end-- {
		digits := runBack(line[:end-1], isDigit)
		start := end - 1 - digits
		if line[end-1] == ':' && digits > 0 && start > 1 && line[start-1] == ':' && some(line[:start], isLetter) {
			return end
		}
	}
	return 0
}
