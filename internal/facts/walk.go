package facts

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/cligate/cligate/policy"
)

const maxWalked = 200_000

// Opened makes a path absolute as the system would. Unlike Abs it does not clean it, since link/.. is not where it seems to be.
func (s *Scope) Opened(path string) string {
	if isInputFile(path) {
		return path
	}
	return policy.PathFrom(s.Dir, path)
}

// isInputFile is for /dev/stdin and its kin, which Windows would put on a drive.
func isInputFile(path string) bool { return path != "-" && policy.IsInput(path) }

// IsFolder reports whether a path leads to a folder.
func (s *Scope) IsFolder(path string) bool {
	info := s.Stat(s.Opened(path))
	return info != nil && info.IsDir()
}

// Resolved returns where a path leads through its links, or the absolute path if it leads nowhere.
func (s *Scope) Resolved(path string) string {
	path = s.Opened(path)
	s.Watch(path)
	if real, err := policy.EvalLinks(path); err == nil {
		return real
	}
	return path
}

// Descend calls visit for each entry of a folder, by name, and goes on into those that it says to enter.
// The paths begin with dir, and so are relative if it is.
func (s *Scope) Descend(dir string, visit func(path string, entry fs.DirEntry) (enter bool)) error {
	seen := 0
	for queue := []string{dir}; len(queue) > 0; queue = queue[1:] {
		s.stampFolder(s.Abs(queue[0]))
		entries, err := os.ReadDir(s.Abs(queue[0]))
		if err != nil {
			return err
		}
		seen += len(entries)
		if seen > maxWalked {
			return fmt.Errorf("%s holds over %d entries", dir, maxWalked)
		}
		for _, entry := range entries {
			path := filepath.Join(queue[0], entry.Name())
			enter := visit(path, entry)
			if enter {
				queue = append(queue, path)
			}
		}
	}
	return nil
}

// InWorkspace reports whether a path stays in the workspace, whether or not a program cleans it before it opens it.
func (s *Scope) InWorkspace(path string) bool {
	return s.Holds(s.Resolved(path)) && s.Holds(s.Resolved(filepath.Clean(path)))
}

// IsLink reports whether the last part of a path is a symlink.
func (s *Scope) IsLink(path string) bool {
	path = s.Opened(path)
	dir, _ := filepath.Split(path)
	s.stampFolder(dir)
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}
