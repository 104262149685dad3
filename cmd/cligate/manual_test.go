//go:build unix

package main

import (
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

// The commands on the manual's pages print what the pages say. e2e has the pages that need real programs.
func TestManual(t *testing.T) {
	for _, page := range testbed.Pages(t, "../..") {
		if page.Needs == "" {
			t.Run(page.Name, func(t *testing.T) {
				t.Parallel()
				testbed.New(t).Follow(page)
			})
		}
	}
}
