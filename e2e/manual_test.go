//go:build real && linux

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

// The commands on the manual's pages print what the pages say, with the real programs.
func TestRealManual(t *testing.T) {
	for _, page := range testbed.Pages(t, "..") {
		if page.Needs == "" {
			continue
		}
		t.Run(page.Name, func(t *testing.T) {
			bed := testbed.New(t)
			if err := os.Symlink(testbed.Binary(t), filepath.Join(bed.Root, "cligate")); err != nil {
				t.Fatal(err)
			}
			bed.Setenv("PATH", bed.Root+":"+bed.Getenv("PATH"))
			bed.Follow(page)
		})
	}
}
