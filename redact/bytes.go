package redact

import (
	"bytes"
	"cmp"
	"slices"
)

// A span is the bytes from one offset up to another.
type span struct{ from, to int }

// unfinished reports whether s is long and may go on past a window of n bytes.
func (s span) unfinished(n int) bool { return s.to-s.from > longMatch && s.to > n-edge }

// merge sorts spans and joins those that overlap or touch.
func merge(spans []span) []span {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.from, b.from) })
	out := spans[:0]
	for _, s := range spans {
		if n := len(out) - 1; n >= 0 && s.from <= out[n].to {
			out[n].to = max(out[n].to, s.to)
		} else {
			out = append(out, s)
		}
	}
	return out
}

// The classes of bytes that names and values are made of.
const (
	upper = 1 << iota
	lower
	digit
	underscore
	dash
	dot
	slashOrPlus
)

var classes = func() (of [256]uint8) {
	for c := range byte(26) {
		of['A'+c], of['a'+c], of['0'+c%10] = upper, lower, digit
	}
	of['_'], of['-'], of['.'], of['/'], of['+'] = underscore, dash, dot, slashOrPlus, slashOrPlus
	return of
}()

func isUpper(c byte) bool  { return c-'A' < 26 }
func isLower(c byte) bool  { return c-'a' < 26 }
func isDigit(c byte) bool  { return c-'0' < 10 }
func isLetter(c byte) bool { return classes[c]&(upper|lower) != 0 }
func isAlnum(c byte) bool  { return classes[c]&(upper|lower|digit) != 0 }
func isBlank(c byte) bool  { return c == ' ' || c == '\t' }
func isSpace(c byte) bool  { return c == ' ' || c-'\t' < 5 }
func isText(c byte) bool   { return c-' ' < 0x5f || c == '\n' || c == '\r' || c == '\t' }
func isQuote(c byte) bool  { return c == '"' || c == '\'' || c == '\\' }

func inWord(c byte) bool    { return classes[c]&(upper|lower|digit|underscore) != 0 }
func inToken(c byte) bool   { return classes[c]&^(dot|slashOrPlus) != 0 }
func inDotted(c byte) bool  { return classes[c]&^slashOrPlus != 0 }
func inBase64(c byte) bool  { return classes[c]&^dot != 0 }
func inWrapped(c byte) bool { return inBase64(c) || isSpace(c) || c == '=' || c == '\\' }

func in(set string, c byte) bool {
	for i := range len(set) {
		if set[i] == c {
			return true
		}
	}
	return false
}

// run returns the number of bytes at the start of b that are of a class.
func run[T string | []byte](b T, is func(byte) bool) int {
	n := 0
	for n < len(b) && is(b[n]) {
		n++
	}
	return n
}

func countBytes[T string | []byte](b T, is func(byte) bool) (n int) {
	for i := range len(b) {
		if is(b[i]) {
			n++
		}
	}
	return n
}

func hasPrefix(b []byte, prefix string) bool {
	return len(b) >= len(prefix) && string(b[:len(prefix)]) == prefix
}

// indexFrom returns the offset of the first c at or after i, or len(b).
func indexFrom(b []byte, i int, c byte) int {
	if n := bytes.IndexByte(b[i:], c); n >= 0 {
		return i + n
	}
	return len(b)
}

// looksRandom tells generated text from words: it changes between digits and
// letters, or from small letters to capitals, about every second character.
func looksRandom[T string | []byte](b T) bool {
	changes := 0
	for i := 1; i < len(b); i++ {
		p, c := b[i-1], b[i]
		if isLower(p) && isUpper(c) || isDigit(p) && isLetter(c) || isLetter(p) && isDigit(c) {
			changes++
		}
	}
	return changes > 0 && changes*6 >= len(b)
}

// commonness ranks the small letters by how often outputs have them. Any other byte counts as rare.
var commonness = func() (of [256]uint8) {
	for rank, c := range []byte("zqjxwykvbhfgudplmcrsonitae") {
		of[c] = uint8(rank + 1)
	}
	return of
}()

// indexWord is bytes.Index, which stops at each place that has a word's first letter, begun from the rarest.
func indexWord(text []byte, word string) int {
	rarest := 0
	for i := range len(word) {
		if commonness[word[i]] < commonness[word[rarest]] {
			rarest = i
		}
	}
	for at := 0; at+len(word) <= len(text); at++ {
		n := bytes.Index(text[at+rarest:], []byte(word[rarest:]))
		if n < 0 {
			break
		}
		if at += n; hasPrefix(text[at:], word) {
			return at
		}
	}
	return -1
}

// withoutBlanks returns b without the blanks and carriage returns at its end.
func withoutBlanks(b []byte) []byte {
	for len(b) > 0 && (isBlank(b[len(b)-1]) || b[len(b)-1] == '\r') {
		b = b[:len(b)-1]
	}
	return b
}
