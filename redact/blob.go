package redact

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"sync"
)

// This file looks into gzip in base64, which is how Helm keeps a release.

const (
	maxInflation = 100 // times the compressed size
	maxInflated  = 16 << 20
)

var inflaters = sync.Pool{New: func() any { return new(gzip.Reader) }}

// blob matches base64 whose content, inflated if it is gzip, holds a
// secret. A blob that is too large or too deep to look into matches too.
func blob(s *search, text []byte, from, _ int) (span, bool) {
	m := span{from, blobEnd(text, from)}
	if m.len() < 24 {
		return m, false
	}
	if s.depth == maxDepth || s.more && m.unfinished(len(text)) {
		return m, true
	}
	data := decodeBase64(m.of(text))
	content := &io.LimitedReader{R: bytes.NewReader(data), N: int64(min(len(data)*maxInflation, maxInflated))}
	z := inflaters.Get().(*gzip.Reader)
	defer inflaters.Put(z)
	err := z.Reset(bytes.NewReader(data))
	if err == nil { // else it is the outer of two base64s
		content.R = z
	}
	inner := Writer{Found: s.notes.found, out: io.Discard, search: search{known: s.known, shapes: s.shapes, depth: s.depth + 1}}
	secrets := inner.drain(content)
	tooLarge := content.N == 0
	return m, secrets > 0 || inner.Documents() || tooLarge
}

// blobEnd returns the end of the base64 at text[i], which may be wrapped.
func blobEnd(text []byte, i int) int {
	end := skip(text, i, inBase64)
	for goesOn := end-i >= 4; goesOn; {
		from := skip(text, end, isSpace)
		line := span{from, skip(text, from, inBase64)}
		if from == end || !continuesBlob(text, line) {
			break
		}
		end = line.to
		goesOn = line.len() >= 16 // a shorter line is the last
	}
	return end + padding(text[end:])
}

// continuesBlob reports whether some base64 after white space is the next line of a blob.
// A short one may instead be a word of a sentence, or the next key.
func continuesBlob(text []byte, line span) bool {
	switch {
	case line.len() == 0, hasPrefix(text[line.from:], "---"):
		return false
	case line.len() >= 40, line.to == len(text), in("=\r\n\"'", text[line.to]):
		return true
	}
	return text[line.to] != ':' && countBytes(line.of(text), isUpper) > 1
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
