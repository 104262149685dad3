package redact

import (
	"sort"
	"unicode/utf16"
	"unicode/utf8"
)

const esc = 0x1b

// A layer is text with one level of escapes undone and colour codes removed.
type layer struct {
	text  []byte
	edits []edit
	value [utf8.UTFMax]byte
}

// An edit records that source[src:src+srcLen] became text[dst:dst+dstLen].
type edit struct {
	src, dst       int32
	srcLen, dstLen uint8
}

func (e edit) source() span { return span{int(e.src), int(e.src) + int(e.srcLen)} }
func (e edit) result() span { return span{int(e.dst), int(e.dst) + int(e.dstLen)} }

// A syntax is a set of escapes.
type syntax struct {
	starts [3]byte // the bytes that an escape can start with
	// read appends the value of the escape at the start of b to dst and returns
	// the escape's length, which is 0 if it is none.
	read func(dst, b []byte) ([]byte, int)
}

var (
	anyEscape   = syntax{[3]byte{'\\', '%', esc}, unescape}
	backslashes = syntax{[3]byte{'\\', '\\', '\\'}, unescape}
	colours     = syntax{[3]byte{esc, esc, esc}, unescape}
)

// WithoutColours returns text with no terminal codes, which some programs print whatever they are told.
func WithoutColours(text string) string {
	var plain layer
	if plain.decode([]byte(text), colours) {
		return string(plain.text)
	}
	return text
}

// decode fills l from src and reports whether src had any escape. If not, l.text is empty.
func (l *layer) decode(src []byte, syn syntax) bool {
	l.text, l.edits = l.text[:0], l.edits[:0]
	next, copied := [3]int{-1, -1, -1}, 0
	for i := 0; ; {
		for k, c := range syn.starts {
			if next[k] < i {
				next[k] = indexFrom(src, i, c)
			}
		}
		if i = min(next[0], next[1], next[2]); i == len(src) {
			break
		}
		value, n := syn.read(l.value[:0], src[i:])
		if n > 0 {
			l.text = append(l.text, src[copied:i]...)
			l.edits = append(l.edits, edit{int32(i), int32(len(l.text)), uint8(n), uint8(len(value))})
			l.text = append(l.text, value...)
			copied = i + n
		}
		i += max(n, 1)
	}
	if copied > 0 {
		l.text = append(l.text, src[copied:]...)
	}
	return copied > 0
}

// source returns the span of the source that a span of l.text came from.
func (l *layer) source(s span) span {
	return span{l.origin(s.from).from, l.origin(s.to - 1).to}
}

// origin returns what the byte l.text[i] came from.
func (l *layer) origin(i int) span {
	if n := sort.Search(len(l.edits), func(n int) bool { return int(l.edits[n].dst) > i }); n > 0 {
		e := l.edits[n-1]
		if i < e.result().to {
			return e.source()
		}
		i += e.source().to - e.result().to
	}
	return span{i, i + 1}
}

// widen grows a span of the source so that it splits no escape, which would
// leave JSON invalid.
func (l *layer) widen(s span) span {
	for _, i := range [...]int{s.from, s.to} {
		n := sort.Search(len(l.edits), func(n int) bool { return l.edits[n].source().to > i })
		if n < len(l.edits) && int(l.edits[n].src) < i {
			e := l.edits[n].source()
			s = span{min(s.from, e.from), max(s.to, e.to)}
		}
	}
	return s
}

// spareQuotes shrinks a span of src that starts or ends with a quote that is
// not escaped, which may be that of a JSON string.
func (l *layer) spareQuotes(src []byte, s span) span {
	bare := func(i int) bool {
		return s.to-s.from > 1 && src[i] == '"' && l.widen(span{i, i + 1}).from == i
	}
	for bare(s.from) {
		s.from++
	}
	for bare(s.to - 1) {
		s.to--
	}
	return s
}

// unescape reads a backslash escape, a percent escape or a colour code.
func unescape(dst, b []byte) ([]byte, int) {
	switch {
	case len(b) < 2:
	case b[0] == '\\':
		return unbackslash(dst, b)
	case b[0] == '%':
		if v, ok := number(b[1:], 2, 16); ok {
			return append(dst, byte(v)), 3
		}
	case b[1] == '[' || b[1] == '(':
		n := 2 + run(b[2:min(len(b), 64)], func(c byte) bool { return c >= ' ' && c < '@' })
		if n < len(b) && isLetter(b[n]) {
			return dst, n + 1
		}
	}
	return dst, 0
}

// unbackslash is unescape for the escapes of JSON, YAML, Go, C and the shell.
func unbackslash(dst, b []byte) ([]byte, int) {
	c := b[1]
	switch c {
	case 'x':
		if v, ok := number(b[2:], 2, 16); ok {
			return append(dst, byte(v)), 4
		}
	case 'U':
		if v, ok := number(b[2:], 8, 16); ok {
			return utf8.AppendRune(dst, v), 10
		}
	case 'u':
		v, ok := number(b[2:], 4, 16)
		if ok && utf16.IsSurrogate(v) && hasPrefix(b[6:], `\u`) {
			if low, ok := number(b[8:], 4, 16); ok {
				return utf8.AppendRune(dst, utf16.DecodeRune(v, low)), 12
			}
		}
		if ok {
			return utf8.AppendRune(dst, v), 6
		}
	case '0', '1', '2', '3':
		if v, ok := number(b[1:], 3, 8); ok {
			return append(dst, byte(v)), 4
		}
	case '\n', '\r':
		return dst, 2 + run(b[2:min(len(b), 250)], isSpace)
	}
	if r := letterEscapes[c&0x7f]; r != 0 && c < utf8.RuneSelf {
		return utf8.AppendRune(dst, r), 2
	}
	if c < utf8.RuneSelf && c != esc && !isAlnum(c) {
		return append(dst, c), 2
	}
	return dst, 0
}

var letterEscapes = [utf8.RuneSelf]rune{
	'a': '\a', 'b': '\b', 'e': esc, 'f': '\f', 'n': '\n', 'r': '\r', 't': '\t', 'v': '\v',
	'N': 0x85, '_': 0xa0, 'L': 0x2028, 'P': 0x2029,
}

// number reads exactly n digits.
func number(b []byte, n int, base rune) (v rune, ok bool) {
	if len(b) < n {
		return 0, false
	}
	for _, c := range b[:n] {
		d := base
		if isDigit(c) {
			d = rune(c - '0')
		} else if isLetter(c) {
			d = rune(c|0x20-'a') + 10
		}
		if d >= base {
			return 0, false
		}
		v = v*base + d
	}
	return v, true
}
