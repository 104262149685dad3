// Package tempdir makes private temporary folders that do not pile up when a process is killed.
// The process holds each folder that it makes, and [Sweep] removes those that nobody holds.
package tempdir

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const pattern = "cligate-*.held"

// A Dir has its path at once, and exists from the first Make. It is not safe for concurrent use.
type Dir struct {
	Path string

	held *os.File
	made fs.FileInfo
}

// New names a folder after its purpose.
func New(purpose string) *Dir {
	return &Dir{Path: filepath.Join(os.TempDir(), strings.Replace(pattern, "*", purpose+"-"+rand.Text()[:12], 1))}
}

// Make makes the folder, or puts it back: systems clear their temporary folder after some days.
func (d *Dir) Make() error {
	for !d.intact() { // a sweep can come between making it and holding it
		d.release()
		if err := os.Mkdir(d.Path, 0o700); err != nil {
			return fmt.Errorf("cannot make a temporary folder, so check TMPDIR: %w", err)
		}
		var err error
		d.held, err = hold(d.Path)
		if err == nil {
			d.made, err = d.held.Stat()
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func (d *Dir) intact() bool {
	now, err := os.Lstat(d.Path)
	return err == nil && os.SameFile(now, d.made) && now.Mode() == d.made.Mode()
}

func (d *Dir) release() {
	_ = d.held.Close() // it may be nil, and nothing was written to it
	d.held, d.made = nil, nil
}

// Remove removes the folder. What it cannot remove is left for a sweep.
func (d *Dir) Remove() {
	d.release()
	_ = os.RemoveAll(d.Path)
}

// Sweep removes this user's folders whose process has gone. What it cannot remove is left for the next.
func Sweep() {
	entries, _ := os.ReadDir(os.TempDir())
	for _, entry := range entries {
		if ours, _ := filepath.Match(pattern, entry.Name()); ours && entry.IsDir() {
			removeUnheld(filepath.Join(os.TempDir(), entry.Name()))
		}
	}
}
