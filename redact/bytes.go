package redact

import (
	"bytes"
	"iter"
	"slices"
)

// This file has the small steps by which all the others read text.
//
// The functions that take a class each have a loop of their own. That keeps them small enough to be inlined,
// and the class with them, so that no call is left in the loop.

// maxLookBack bounds each look backwards. Without it, many labels in one long word would take quadratic time.
const maxLookBack = 256

// run returns the number of bytes at the start of b that are of a class.
func run[T string | []byte](b T, is func(byte) bool) int {
	n := 0
	for n < len(b) && is(b[n]) {
		n++
	}
	return n
}

// runBack returns the number of bytes at the end of b that are of a class, up to maxLookBack.
func runBack(b []byte, is func(byte) bool) (n int) {
	for n < min(len(b), maxLookBack) && is(b[len(b)-1-n]) {
		n++
	}
	return n
}

// skip returns the first offset from i whose byte is not of a class.
func skip(text []byte, i int, is func(byte) bool) int {
	for uint(i) < uint(len(text)) && is(text[i]) { // as unsigned, it is the bounds check too
		i++
	}
	return i
}

// skipBack returns where the bytes of a class start that end at i. It goes back by up to maxLookBack.
func skipBack(text []byte, i int, is func(byte) bool) int {
	stop := max(i-maxLookBack, 0)
	for i > stop && is(text[i-1]) {
		i--
	}
	return i
}

func countBytes[T string | []byte](b T, is func(byte) bool) (n int) {
	for i := range len(b) {
		if is(b[i]) {
			n++
		}
	}
	return n
}

// every reports whether all bytes of b are of a class.
func every[T string | []byte](b T, is func(byte) bool) bool {
	for i := range len(b) {
		if !is(b[i]) {
			return false
		}
	}
	return true
}

// some reports whether any byte of b is of a class.
func some[T string | []byte](b T, is func(byte) bool) bool {
	for i := range len(b) {
		if is(b[i]) {
			return true
		}
	}
	return false
}

// atMost returns the first n bytes of b, or all if it has fewer.
func atMost(b []byte, n int) []byte { return b[:min(len(b), n)] }

func hasByte(b []byte, c byte) bool       { return bytes.IndexByte(b, c) >= 0 }
func contains(b []byte, part string) bool { return bytes.Contains(b, []byte(part)) }

func containsOneOf(b []byte, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return contains(b, part) })
}

func hasPrefix(b []byte, prefix string) bool {
	return len(b) >= len(prefix) && string(b[:len(prefix)]) == prefix
}

func hasSuffix(b []byte, suffix string) bool {
	return len(b) >= len(suffix) && string(b[len(b)-len(suffix):]) == suffix
}

// hasPrefixFold is hasPrefix in any letter case.
func hasPrefixFold(b []byte, prefix string) bool {
	return len(b) >= len(prefix) && bytes.EqualFold(b[:len(prefix)], []byte(prefix))
}

// endsInWord reports whether b ends in one of the words, in any letter case.
func endsInWord(b []byte, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		return len(b) >= len(word) && bytes.EqualFold(b[len(b)-len(word):], []byte(word))
	})
}

// isOneOf reports whether b is one of the words, in any letter case.
func isOneOf(b []byte, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return len(b) == len(word) && bytes.EqualFold(b, []byte(word)) })
}

// midWord reports whether i lies between two letters or digits.
func midWord(text []byte, i int) bool { return i > 0 && isAlnum(text[i-1]) && isAlnum(text[i]) }

// indexFrom returns the offset of the first c at or after i, or len(b).
func indexFrom(b []byte, i int, c byte) int {
	if n := bytes.IndexByte(b[i:], c); n >= 0 {
		return i + n
	}
	return len(b)
}

// commonness ranks the small letters by how often outputs have them. Any other byte counts as rare.
var commonness = func() (of [256]uint8) {
	for rank, c := range []byte("zqjxwykvbhfgudplmcrsonitae") {
		of[c] = uint8(rank + 1)
	}
	return of
}()

// indexWord is a faster bytes.Index. That stops wherever the word's first letter stands, so this one
// searches from its rarest letter on: for "sensitive" it looks for "ve".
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
		at += n
		if hasPrefix(text[at:], word) {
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

// lines yields each line's offset and its text without the line end.
func lines(text []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		for at := bomLen(text); at < len(text); {
			end := indexFrom(text, at, '\n')
			if !yield(at, bytes.TrimSuffix(text[at:end], []byte("\r"))) {
				return
			}
			at = end + 1
		}
	}
}

// lineStart returns where the line starts that holds the offset i.
func lineStart(text []byte, i int) int { return bytes.LastIndexByte(text[:i], '\n') + 1 }

// firstLine returns b up to its first line end.
func firstLine(b []byte) []byte { return b[:indexFrom(b, 0, '\n')] }

// bomLen returns the length of the byte order mark that text starts with, or 0.
func bomLen(text []byte) int {
	const bom = "\ufeff"
	if hasPrefix(text, bom) {
		return len(bom)
	}
	return 0
}
