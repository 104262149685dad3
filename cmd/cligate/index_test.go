//go:build unix

package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestALargeSearchIndexIsKeptAndChangesNoAnswer(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	search := func() string { return c.twin("search", "gcloud", "who can read my buckt") }
	fresh := search()
	files, _ := filepath.Glob(c.home + "/.cache/cligate/search/gcloud/*")
	equal(t, "files", len(files), 1)
	written, err := os.Stat(files[0])
	c.must(err)
	equal(t, "from the file", search(), fresh)
	if now, _ := os.Stat(files[0]); !os.SameFile(now, written) {
		t.Error("the index was built again")
	}
	c.must(os.Truncate(files[0], written.Size()/2))
	equal(t, "with the file cut short", search(), fresh)

	c.write(c.home+"/.config/cligate/config.yaml", "clis: {gcloud: {options: {compute instances stop: [--frobnicate]}}}")
	contains(t, c.twin("search", "gcloud", "frobnicate"), "gcloud compute instances stop")
}
