package workspace

import (
	"errors"
	"fmt"
	"os"
	"sync"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/shim"
	"github.com/cligate/cligate/internal/tempdir"
)

// shims is a folder of shims. It is not in the scratch folder, which a sandboxed read may write.
type shims struct {
	sync.Mutex
	dir   *tempdir.Dir // nil until it is needed
	self  string
	names []string
}

// withShims fences what a command starts, by putting a shim for each installed CLI that has a pack first on PATH.
func (w *Workspace) withShims(env environ.Env) (environ.Env, error) {
	if !w.Fence || !w.Shims {
		return env, nil
	}
	dir, err := w.shims.make(w)
	if err != nil {
		return nil, fmt.Errorf("the fence needs its shims: %w", err)
	}
	return env.With("PATH=" + dir + string(os.PathListSeparator) + env.Get("PATH")), nil
}

// make looks at every shim each time, since one that has gone would be passed over without a word.
func (s *shims) make(w *Workspace) (dir string, err error) {
	s.Lock()
	defer s.Unlock()
	path := w.Env.Get("PATH")
	if s.self == "" {
		if s.self, err = shim.Self(path); err != nil {
			return "", err
		}
		for _, name := range w.Catalog.Names() {
			if shim.Find(name, path) != "" {
				s.names = append(s.names, name)
			}
		}
	}
	if _, err := os.Stat(s.self); err != nil {
		return "", errors.New("cligate has been moved or removed since it started; restart the server")
	}
	if s.dir == nil {
		s.dir = tempdir.New("shims")
	}
	if err := s.dir.Make(); err != nil {
		return "", err
	}
	for _, name := range s.names {
		if _, err := shim.Make(s.self, s.dir.Path, name); err != nil {
			return "", err
		}
	}
	return s.dir.Path, nil
}

func (s *shims) remove() {
	s.Lock()
	defer s.Unlock()
	if s.dir != nil {
		s.dir.Remove()
	}
}
