package redact

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"sync"
)

const (
	maxInflation = 100 // times the compressed size
	maxInflated  = 16 << 20
)

var inflaters = sync.Pool{New: func() any { return new(gzip.Reader) }}

// blob matches base64 whose content, inflated if it is gzip, holds a
// secret. A blob that is too large or too deep to look into matches too.
func blob(s *search, text []byte, from, _ int) (span, bool) {
	m := span{from, blobEnd(text, from)}
	if m.to-m.from < 24 {
		return m, false
	}
	if s.depth == maxDepth || s.more && m.unfinished(len(text)) {
		return m, true
	}
	data := decodeBase64(text[m.from:m.to])
	content := &io.LimitedReader{R: bytes.NewReader(data), N: int64(min(len(data)*maxInflation, maxInflated))}
	z := inflaters.Get().(*gzip.Reader)
	defer inflaters.Put(z)
	if z.Reset(bytes.NewReader(data)) == nil {
		content.R = z
	}
	inner := Writer{Found: s.notes.found, out: io.Discard, search: search{known: s.known, shapes: s.shapes, depth: s.depth + 1}}
	return m, inner.drain(content) > 0 || inner.Documents() || content.N == 0
}

// blobEnd returns the end of the base64 at text[i], which may be wrapped.
func blobEnd(text []byte, i int) int {
	end := i + run(text[i:], inBase64)
	for line := end - i; line >= 4; {
		gap := run(text[end:], isSpace)
		line = run(text[end+gap:], inBase64)
		next := end + gap + line
		// A short line belongs to the blob unless it is a word of a sentence or a key.
		last := next == len(text) || in("=\r\n\"'", text[next]) ||
			text[next] != ':' && countBytes(text[end+gap:next], isUpper) > 1
		if gap == 0 || line == 0 || line < 40 && !last || hasPrefix(text[end+gap:], "---") {
			break
		}
		if end = next; line < 16 {
			break
		}
	}
	return end + padding(text[end:])
}

// decodeBase64 decodes either alphabet, skipping white space and padding.
func decodeBase64(b []byte) []byte {
	b = bytes.Map(func(r rune) rune {
		switch {
		case r == '-':
			return '+'
		case r == '_':
			return '/'
		case !inBase64(byte(r)):
			return -1
		}
		return r
	}, b)
	data, _ := base64.RawStdEncoding.AppendDecode(nil, b) // a cut-off end still gives what came before
	return data
}
