package sql

import (
	"slices"
	"strings"
	"unicode/utf8"
)

func isDigit(c byte) bool   { return '0' <= c && c <= '9' }
func isControl(c byte) bool { return c < ' ' || c == 0x7f }
func inWord(c byte) bool    { return isLetter(c) || isDigit(c) || c == '$' }

// isLetter counts each byte beyond ASCII as one, as the servers do.
func isLetter(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || c == '_' || c >= utf8.RuneSelf
}

// span counts the bytes at the start of text for which holds is true.
func span(text string, holds func(byte) bool) (length int) {
	for length < len(text) && holds(text[length]) {
		length++
	}
	return length
}

func consistsOf(text, characters string) bool { return strings.Trim(text, characters) == "" }

// lower folds only ASCII, as servers do with keywords.
func lower(text string) string {
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return r + 'a' - 'A'
		}
		return r
	}, text)
}

// AppendNew appends those of the values that the list lacks.
func AppendNew[T comparable](list []T, values ...T) []T {
	for _, value := range values {
		if !slices.Contains(list, value) {
			list = append(list, value)
		}
	}
	return list
}

// Listed reports whether a word is in a list that has white space between its words.
func Listed(list, word string) bool {
	for listed := range strings.FieldsSeq(list) {
		if listed == word {
			return true
		}
	}
	return false
}
