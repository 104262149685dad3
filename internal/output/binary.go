package output

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode/utf8"
)

// This file finds the binary stretches of a text. A stretch is whole lines, so that no value is shown without its
// label, and it takes in the clean lines inside it, which may be bits of a secret that no mask can know.

// maxIsland is how much clean text can lie inside a stretch.
const maxIsland = 4 << 10

// beforeBinary returns b up to its first binary line, and whether it has one.
func beforeBinary(b []byte) (text []byte, found bool) {
	if bytes.IndexByte(b, 0) < 0 && utf8.Valid(b) {
		return b, false
	}
	start, end := 0, 0
	for line := range bytes.Lines(b) {
		end += len(line)
		if !isOdd(line) {
			start = end
			continue
		}
		if isBinary(b[start:end]) { // with the line before, if that is odd too
			return b[:start], true
		}
		start = end - len(line)
	}
	return b, false
}

// stretchLength measures the stretch that t begins with. It ends with the last odd line before much clean text,
// or before the next file of a diff.
func stretchLength(t text) (length int64, err error) {
	lines := bufio.NewReaderSize(t.reader(), int(min(t.size()+1, chunk)))
	for read, odd := int64(0), true; ; {
		part, err := lines.ReadSlice('\n')
		if length > 0 && !odd && bytes.HasPrefix(part, []byte("diff ")) {
			return length, nil
		}
		read += int64(len(part))
		odd = odd || isOdd(part)
		if odd {
			length = read
		}
		switch {
		case errors.Is(err, io.EOF) || read-length > maxIsland:
			return length, nil
		case err == nil:
			odd = false
		case !errors.Is(err, bufio.ErrBufferFull):
			return 0, err
		}
	}
}

// isBinary lets two things pass as text that a test for NUL or for UTF-8 would
// not: names separated by NUL, and text with some letters in an older encoding.
func isBinary(line []byte) bool {
	valid, controls := utf8.Valid(line), bytes.ContainsFunc(line, isControl)
	if bytes.IndexByte(line, 0) < 0 {
		return !valid && controls
	}
	return !valid || controls || isWide(line) || bytes.Contains(line, make([]byte, 8)) // padding, as in an archive
}

func isOdd(b []byte) bool {
	return bytes.IndexByte(b, 0) >= 0 || !utf8.Valid(b) || bytes.ContainsFunc(b, isControl)
}

func isControl(r rune) bool { return r > 0 && r < '\a' || r > '\r' && r < '\x1b' }

// isWide finds UTF-16 and UTF-32, in which no mask knows a secret: eight characters in a row that each stand alone between NULs.
func isWide(line []byte) bool {
	alone := 0
	for word := range bytes.SplitSeq(line, []byte{0}) {
		if len(word) > 1 {
			alone = 0
			continue
		}
		alone += len(word)
		if alone == 8 {
			return true
		}
	}
	return false
}

// isGarbled reports whether too little of b is UTF-8 for the rest to be of use.
func isGarbled(b []byte) bool {
	invalid := 0
	for _, r := range string(b) {
		if r == utf8.RuneError {
			invalid++
		}
	}
	return invalid*10 > len(b)*3
}
