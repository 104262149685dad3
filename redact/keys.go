package redact

import "bytes"

// This file matches private keys.

const (
	pemDashes  = "-----"
	minKeyLine = 40 // characters of base64 in a row, which only a key has
)

// privateKey matches a PEM block, or the base64 of one that is cut off. Its first line alone, as in source code, is none.
func privateKey(_ *search, text []byte, from, to int) (span, bool) {
	title, _, ok := bytes.Cut(atMost(text[to:], 48), []byte(pemDashes)) // such as RSA PRIVATE KEY
	if !ok || !contains(title, "PRIVATE KEY") {
		return span{}, false
	}
	to += len(title) + len(pemDashes)
	body, rest, _ := bytes.Cut(atMost(text[to:], overlap), []byte(pemDashes))
	key := firstKeyLine(body)
	hasKey := key < min(len(body), 256) // only a few headers stand before it

	if footer := "END " + string(title); hasPrefix(rest, footer) {
		end := to + len(body) + len(pemDashes) + len(footer)
		end += run(atMost(text[end:], len(pemDashes)), func(c byte) bool { return c == '-' })
		return span{from, end}, hasKey || isShortKey(body)
	}
	if !hasKey {
		return span{from, to}, false
	}
	return span{to + key, blobEnd(text, to+key)}, true
}

// firstKeyLine returns the offset of the first long run of base64, or one at or past the end.
func firstKeyLine(body []byte) (at int) {
	for at < len(body) {
		n := run(body[at:], inBase64)
		if n >= minKeyLine {
			break
		}
		at += n + 1
	}
	return at
}

// isShortKey reports whether the body of a PEM block is base64, though it has no long line.
func isShortKey(body []byte) bool { return every(body, inWrapped) && countBytes(body, isAlnum) >= gram }

// puttyKey matches the lines of base64 after "Private-Lines: 14".
func puttyKey(_ *search, text []byte, _, to int) (span, bool) {
	afterCount := skip(text, to, isDigit)
	from := skip(text, afterCount, isSpace)
	m := span{from, blobEnd(text, from)}
	return m, m.len() >= minKeyLine
}
