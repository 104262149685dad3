package output

import (
	"math"
	"unicode/utf8"
)

// A Limit bounds the text of a page.
type Limit struct {
	Characters int
	Encoded    int // bytes, once it is a JSON string
}

// Characters returns a limit on those alone.
func Characters(n int) Limit { return Limit{Characters: n, Encoded: math.MaxInt} }

// cut returns as much of b as the limit takes.
func (l Limit) cut(b []byte) []byte {
	if len(b) <= l.Characters && len(b) <= l.Encoded/longestEscape {
		return b
	}
	for end := 0; end < len(b); {
		r, size := utf8.DecodeRune(b[end:])
		l = l.less(r)
		if l.Characters < 0 || l.Encoded < 0 {
			return b[:end]
		}
		end += size
	}
	return b
}

// after returns what b leaves of the limit.
func (l Limit) after(b []byte) Limit {
	for _, r := range string(b) {
		l = l.less(r)
	}
	return l
}

const longestEscape = len(`\u001b`)

func (l Limit) less(r rune) Limit {
	size := utf8.RuneLen(r)
	switch {
	case r == '"' || r == '\\' || r == '\n' || r == '\r' || r == '\t':
		size = len(`\n`)
	case r < ' ' || r == '\u2028' || r == '\u2029':
		size = longestEscape
	}
	return Limit{l.Characters - 1, l.Encoded - size}
}
