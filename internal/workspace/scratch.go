package workspace

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
)

// scratch is the gate's private folder. It has its name at once, and exists from its first use.
type scratch struct {
	dir string

	mu    sync.Mutex
	made  fs.FileInfo
	files map[string]string // by path
}

func newScratch() *scratch {
	return &scratch{dir: filepath.Join(os.TempDir(), "cligate-"+rand.Text()[:12]), files: map[string]string{}}
}

// make also puts back what has gone. Systems clear their temporary folder after some days, and a CLI
// passes over a missing pin without a word.
func (s *scratch) make() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.files == nil {
		return errors.New("the server is stopping")
	}
	if now, err := os.Lstat(s.dir); err != nil || !os.SameFile(now, s.made) || now.Mode() != s.made.Mode() {
		if err := os.Mkdir(s.dir, 0o700); err != nil {
			return fmt.Errorf("cannot make a temporary folder, so check TMPDIR: %w", err)
		}
		if s.made, err = os.Lstat(s.dir); err != nil {
			return err
		}
	}
	for path, text := range s.files {
		if _, err := os.Lstat(path); err == nil {
			continue
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}

func (s *scratch) tempFile(text string) (string, error) {
	path := filepath.Join(s.dir, "file-"+rand.Text()[:12])
	s.mu.Lock()
	if s.files != nil {
		s.files[path] = text
	}
	s.mu.Unlock()
	return path, s.make()
}

func (s *scratch) remove() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.files = nil
	_ = os.RemoveAll(s.dir)
}
