package redact

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestIndexWordAgreesWithIndex(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, word := rapid.StringMatching(`[ekD]{0,12}`).Draw(t, "text"), rapid.StringMatching(`[ekD]{0,4}`).Draw(t, "word")
		if got, want := indexWord([]byte(text), word), strings.Index(text, word); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	})
}
