// Package suggest finds the word that a mistyped one was meant to be. Call [Phrase] or [Nearest].
package suggest

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the known word closest to word, or "" if none is close.
func Nearest(word string, known []string) string {
	if len(word) > 100 {
		return ""
	}
	mostEdits := min(3, max(1, (len(word)+1)/3))
	best, limit := "", mostEdits+1
	for _, candidate := range known {
		if d := Distance(strings.ToLower(word), strings.ToLower(candidate)); d < limit {
			best, limit = candidate, d
		}
	}
	return best
}

// Distance counts the edits between two words. Two neighbours that have changed places are one.
func Distance(a, b string) int {
	for i := 1; len(a) == len(b) && i < len(a); i++ {
		if a[i-1] != b[i-1] && a[i-1] == b[i] && a[i] == b[i-1] && a[:i-1] == b[:i-1] && a[i+1:] == b[i+1:] {
			return 1
		}
	}
	return levenshtein.ComputeDistance(a, b)
}

// Phrase returns "; did you mean X?", or "" if no known word is close.
func Phrase(word string, known []string) string {
	if nearest := Nearest(word, known); nearest != "" {
		return "; did you mean " + nearest + "?"
	}
	return ""
}
