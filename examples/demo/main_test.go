//go:build unix

package main

import (
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

func TestTheDemoShowsWhatItAnnounces(t *testing.T) {
	var out strings.Builder
	if err := play(t.Context(), testbed.Binary(t), &out); err != nil {
		t.Fatal(err)
	}
	rest := out.String()
	for _, want := range []string{
		"Open the shop", "DB_HOST=db.internal", "DB_PASSWORD=<redacted>", "prompt",
		"Why it asks", "Deleted branch old-prices", "is never run for an agent",
	} {
		var found bool
		_, rest, found = strings.Cut(rest, want)
		if !found {
			t.Fatalf("%q is missing, or out of order, in:\n%s", want, &out)
		}
	}
}
