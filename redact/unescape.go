package redact

import (
	"bytes"
	"unicode/utf16"
	"unicode/utf8"
)

// This file has the escapes that a layer can undo. Each function that reads one is a syntax's read.

const esc = 0x1b // starts a terminal code, such as a colour

var (
	anyEscape   = syntax{[3]byte{'\\', '%', esc}, unescape}
	backslashes = syntax{[3]byte{'\\', '\\', '\\'}, unescape}
	colours     = syntax{[3]byte{esc, esc, esc}, unescape}

	// The strings of YAML and JSON, which may run over several lines.
	inNoQuotes     = syntax{[3]byte{'\n', '\r', '\n'}, unfold}
	inSingleQuotes = syntax{[3]byte{'\n', '\r', '\''}, unfold}
	inDoubleQuotes = syntax{[3]byte{'\n', '\r', '\\'}, unfold}
)

// WithoutColours returns text with no terminal codes, which some programs print whatever they are told.
func WithoutColours(text string) string {
	var plain layer
	decoded := plain.decode([]byte(text), colours)
	if !plain.changed() {
		return text
	}
	return string(decoded)
}

// unescape reads a backslash escape, a percent escape or a terminal code.
func unescape(dst, b []byte) ([]byte, int) {
	switch {
	case len(b) < 2:
		return dst, 0
	case b[0] == '\\':
		return unbackslash(dst, b)
	case b[0] == '%':
		if v, ok := number(b[1:], 2, 16); ok {
			return append(dst, byte(v)), len("%2F")
		}
	case b[1] == '[' || b[1] == '(': // ESC[1;31m or ESC(B, which stands for nothing
		isParameter := func(c byte) bool { return c >= ' ' && c < '@' }
		letter := skip(atMost(b, 64), 2, isParameter)
		if letter < len(b) && isLetter(b[letter]) {
			return dst, letter + 1
		}
	}
	return dst, 0
}

// unbackslash reads an escape of JSON, YAML, Go, C or the shell.
func unbackslash(dst, b []byte) ([]byte, int) {
	c := b[1]
	switch c {
	case 'x':
		if v, ok := number(b[2:], 2, 16); ok {
			return append(dst, byte(v)), len(`\x2f`)
		}
	case 'U':
		if v, ok := number(b[2:], 8, 16); ok {
			return utf8.AppendRune(dst, v), len(`\U0001f600`)
		}
	case 'u':
		v, ok := number(b[2:], 4, 16)
		if ok && utf16.IsSurrogate(v) && hasPrefix(b[6:], `\u`) {
			if low, ok := number(b[8:], 4, 16); ok {
				return utf8.AppendRune(dst, utf16.DecodeRune(v, low)), len(`\ud83d\ude00`)
			}
		}
		if ok {
			return utf8.AppendRune(dst, v), len(`\u002f`)
		}
	case '0', '1', '2', '3':
		if v, ok := number(b[1:], 3, 8); ok {
			return append(dst, byte(v)), len(`\057`)
		}
	case '\n', '\r': // the line goes on after the next one's indentation
		return dst, skip(atMost(b, maxEscape), 2, isSpace)
	}
	switch {
	case c >= utf8.RuneSelf:
		return dst, 0
	case letterEscapes[c] != 0:
		return utf8.AppendRune(dst, letterEscapes[c]), 2
	case c != esc && !isAlnum(c): // a sign stands for itself, as in \" or \/
		return append(dst, c), 2
	}
	return dst, 0
}

var letterEscapes = [utf8.RuneSelf]rune{
	'a': '\a', 'b': '\b', 'e': esc, 'f': '\f', 'n': '\n', 'r': '\r', 't': '\t', 'v': '\v',
	'N': 0x85, '_': 0xa0, 'L': 0x2028, 'P': 0x2029, // only YAML has these
}

// unfold reads an escape of a string that may run over several lines.
// As in YAML, one line end stands for a space, and an empty line for a line end.
func unfold(dst, b []byte) ([]byte, int) {
	switch b[0] {
	case '\\':
		return unescape(dst, b)
	case '\'': // it is doubled
		return append(dst, '\''), min(len(b), 2)
	}
	n := run(atMost(b, maxEscape), isSpace)
	if bytes.Count(b[:n], []byte("\n")) > 1 {
		return append(dst, '\n'), n
	}
	return append(dst, ' '), n
}

// number reads exactly n digits in a base.
func number(b []byte, n int, base rune) (v rune, ok bool) {
	if len(b) < n {
		return 0, false
	}
	for _, c := range b[:n] {
		d := base // too large, unless c is a digit or a letter
		if isDigit(c) {
			d = rune(c - '0')
		} else if isLetter(c) {
			d = rune(toLower(c)-'a') + 10
		}
		if d >= base {
			return 0, false
		}
		v = v*base + d
	}
	return v, true
}
