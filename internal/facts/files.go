package facts

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/cligate/cligate/policy"
)

const maxFile = 16 << 20

// Holds reports whether a path with no symlink in it is part of the workspace, where the agent can write.
func (s *Scope) Holds(path string) bool {
	held := s.set.Place.Holds(filepath.Clean(path))
	if !held { // it may become a worktree
		s.stampFolder(filepath.Join(s.set.Place.Workspace, ".git", "worktrees"))
	}
	return held
}

// Abs makes a path absolute, from Dir.
func (s *Scope) Abs(path string) string {
	if filepath.IsAbs(path) || isInputFile(path) {
		return path
	}
	return filepath.Clean(s.Opened(path))
}

// Files returns the absolute paths that a template names, whether or not they exist. It may hold globs, and
// a list as in PATH. The template must be the pack's own text: for a name from elsewhere use Abs or Glob.
func (s *Scope) Files(template string) (paths []string) {
	wild := strings.ContainsAny(template, "*?[")
	for _, pattern := range s.set.Env.ExpandList(template) {
		pattern = s.Abs(pattern)
		if !wild {
			paths = append(paths, pattern)
			continue
		}
		// The part that exists is taken as it stands, since a folder's name may hold a bracket.
		base := filepath.Dir(pattern)
		for !s.stampFolder(base) && base != filepath.Dir(base) {
			base = filepath.Dir(base)
		}
		rest, _ := filepath.Rel(base, pattern)
		paths = append(paths, s.Glob(base, filepath.ToSlash(rest))...)
	}
	return paths
}

// Glob returns the paths below dir that match a pattern, whose parts are joined by slashes.
func (s *Scope) Glob(dir, pattern string) (paths []string) {
	dir = s.Abs(dir)
	s.stampFolder(dir)
	for part := pattern; part != "." && part != "/"; part = path.Dir(part) {
		matches, _ := fs.Glob(os.DirFS(dir), part)
		for _, match := range matches {
			match = filepath.Join(dir, match)
			if part == pattern {
				paths = append(paths, match)
			} else {
				s.stampFolder(match) // a new match changes one of these folders
			}
		}
	}
	return paths
}

// Stat follows symlinks, and returns nil if there is nothing at path. The fact is stale once that changes, or the file does.
func (s *Scope) Stat(path string) fs.FileInfo {
	info, _ := s.stamp(s.Abs(path), false)
	return info
}

// Watch is Stat for files that a probe reads.
func (s *Scope) Watch(paths ...string) {
	for _, path := range paths {
		if path != "" {
			s.Stat(path)
		}
	}
}

// Read returns the text of a file, without a byte order mark. What is missing, or no plain file, is not found.
func (s *Scope) Read(path string) (text string, found bool, err error) {
	if path == "" {
		return "", false, nil
	}
	if policy.IsInput(path) {
		text, found = s.Input()
		return strings.TrimPrefix(text, "\ufeff"), found, nil
	}
	path = s.Abs(path)
	info, err := s.stamp(path, false)
	switch {
	case isNoFile(info, err):
		return "", false, nil
	case err == nil && info.Size() > maxFile:
		return "", false, fmt.Errorf("%s is larger than %d MB", path, maxFile>>20)
	}
	data, err := os.ReadFile(path)
	return strings.TrimPrefix(string(data), "\ufeff"), err == nil, err
}

// isNoFile reports whether Stat has found nothing, or what is no plain file.
func isNoFile(info fs.FileInfo, err error) bool {
	if err != nil {
		return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
	}
	return !policy.IsFile(info.Mode())
}

// stampFolder makes the result depend on a folder's entries.
func (s *Scope) stampFolder(path string) (exists bool) {
	_, err := s.stamp(path, true)
	return err == nil
}

// stamp is os.Stat, and makes the result depend on what it finds.
func (s *Scope) stamp(path string, entries bool) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	s.result.dependOn(stamp{path, info, entries})
	return info, err
}

// ReadNamed is Read for a name in the call's arguments, which is opened as the system would.
func (s *Scope) ReadNamed(name string) (text string, found bool, err error) {
	if policy.IsInput(name) {
		return s.Read(name)
	}
	return s.Read(s.Opened(name))
}
