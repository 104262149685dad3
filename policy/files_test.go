//go:build unix

package policy

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

// Windows gives one mode to a junction and to a file that OneDrive keeps. Only the junction leads somewhere.
func TestAnIrregularEntryIsALinkOrAFile(t *testing.T) {
	file, link := filepath.Join(t.TempDir(), "file"), filepath.Join(t.TempDir(), "link")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(file, link); err != nil {
		t.Fatal(err)
	}
	if !IsLink(link, fs.ModeIrregular) || IsLink(file, fs.ModeIrregular) {
		t.Error("the link is not told from the file")
	}
	if !IsFile(fs.ModeIrregular) || IsFile(fs.ModeIrregular|fs.ModeDir) {
		t.Error("a file is not told from a folder")
	}
}
