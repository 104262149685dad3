package facts

import (
	"io/fs"
	"os"
	"path/filepath"
)

// IsLink reports whether the last part of a path is a symlink.
func (s *Scope) IsLink(path string) bool {
	path = s.Opened(path)
	dir, _ := filepath.Split(path)
	s.stampFolder(dir)
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}
