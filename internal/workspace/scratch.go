package workspace

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/cligate/cligate/internal/tempdir"

	"github.com/cligate/cligate/policy"
)

// scratch is the gate's private folder. It has its name at once, and exists from its first use.
type scratch struct {
	dir string

	mu     sync.Mutex
	folder *tempdir.Dir
	files  map[string]string // by path
}

func newScratch() *scratch {
	folder := tempdir.New("run")
	return &scratch{dir: folder.Path, folder: folder, files: map[string]string{}}
}

// make also puts back what has gone. Systems clear their temporary folder after some days, and a CLI
// passes over a missing pin without a word.
func (s *scratch) make() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.files == nil {
		return errors.New("the server is stopping")
	}
	if err := s.folder.Make(); err != nil {
		return err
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
	s.folder.Remove()
}

// lineFolder holds the files that stand for a line's <(commands).
func (s *scratch) lineFolder() string { return policy.RealPath(filepath.Join(s.dir, "line")) }

// lineFile names a file by its text, so that a line has the same arguments each time that it is followed.
func (s *scratch) lineFile(text string) (string, error) {
	if err := s.make(); err != nil {
		return "", err
	}
	path := filepath.Join(s.lineFolder(), fmt.Sprintf("%.8x", sha256.Sum256([]byte(text))))
	return path, errors.Join(os.MkdirAll(s.lineFolder(), 0o700), os.WriteFile(path, []byte(text), 0o600))
}
