package policy

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const separator = string(filepath.Separator)

func isURL(value string) bool {
	scheme, _, ok := strings.Cut(value, "://")
	return ok && scheme != "" && !strings.ContainsAny(scheme, "/\\ ") && !strings.EqualFold(scheme, "file") && !IsRooted(value)
}

// isNull reports whether a value names the device that holds nothing. git knows /dev/null on Windows too.
func isNull(value string) bool {
	return value == "/dev/null" || onWindows && strings.EqualFold(value, os.DevNull)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// path makes value absolute. It does not clean it, because link/.. is not where it seems to be.
func (c *Call) path(value string) string {
	if len(value) >= len("file://") && strings.EqualFold(value[:len("file://")], "file://") {
		value = value[len("file://"):]
	}
	return PathFrom(c.Dir, value)
}

// finds reports whether there is a file at value. One on another machine is assumed.
func (c *Call) finds(value string) bool {
	path := c.path(value)
	return IsRemote(c.Dir, path) || exists(path)
}

// RealPath follows the links in as much of path as exists.
func RealPath(path string) string {
	if real, err := EvalLinks(path); err == nil {
		return real
	}
	// Walk forward, so that a long path that does not exist costs one look.
	for end := len(filepath.VolumeName(path)) + 1; end < len(path); end++ {
		if os.IsPathSeparator(path[end]) && !exists(path[:end]) {
			path, rest := path[:end], path[end:]
			return filepath.Join(RealPath(path), rest)
		}
	}
	dir, name := filepath.Split(strings.TrimRight(path, separator))
	real, err := EvalLinks(dir)
	if err != nil {
		return filepath.Clean(path)
	}
	return filepath.Join(real, name)
}

// resolve is RealPath, which need not look again at the folders above the call's own.
func (c *Call) resolve(path string) string {
	if IsRemote(c.Dir, path) {
		return filepath.Clean(path)
	}
	// On Windows a file has other names than its links, such as a short one.
	if onWindows || !strings.HasPrefix(path, c.Dir+separator) || strings.Contains(path, "..") {
		return RealPath(path)
	}
	path = filepath.Clean(path)
	for end := len(c.Dir) + 1; end <= len(path); end++ {
		if end < len(path) && !os.IsPathSeparator(path[end]) {
			continue
		}
		if info, err := os.Lstat(path[:end]); err != nil {
			break
		} else if !info.IsDir() && !info.Mode().IsRegular() {
			return RealPath(path)
		}
	}
	return path
}

// within returns path relative to dir, if it is there. A device such as CON is in no folder.
func within(dir, path string) (string, bool) {
	rel, err := filepath.Rel(dir, path)
	file := rel
	if onWindows { // what follows a colon, as in HEAD:a.txt, is at most a stream of the file before it
		file, _, _ = strings.Cut(rel, ":")
	}
	return rel, err == nil && (file == "" || filepath.IsLocal(file))
}

// Holds reports whether a path with no link in it is part of the workspace. A workspace that is
// the whole disk holds nothing, and one that takes in the home folder does not hold its dotfiles.
func (w World) Holds(path string) bool {
	inAnnex := func(dir string) bool { _, ok := within(dir, path); return ok }
	return w.rootHolds(path) || w.Annexes != nil && slices.ContainsFunc(w.Annexes(), inAnnex)
}

func (w World) rootHolds(path string) bool {
	rel, ok := within(w.Workspace, path)
	if !ok || rel == "." {
		return ok
	}
	if _, roomy := within(w.Workspace, w.Home); roomy {
		if rel, atHome := within(w.Home, path); atHome && rel != "." && rel[0] == '.' {
			return false
		}
	}
	return filepath.Dir(w.Workspace) != w.Workspace
}

func (in scope) outside(value string) bool {
	if value == "-" { // some options take it for a file's name, and then the input is not what is read
		return exists(in.call.path(value))
	}
	if value == "" || IsInput(value) || isNull(value) || isURL(value) {
		return false
	}
	path := in.call.path(value)
	// Most CLIs take file://x for a name in the folder "file:", which is then not the file that was judged.
	if scheme, _, ok := strings.Cut(value, "://"); ok && strings.EqualFold(scheme, "file") &&
		(strings.Contains(value, "..") || exists(in.call.path(scheme+":"))) {
		return true
	}
	if rel := strings.TrimPrefix(path, in.call.Dir+separator); strings.HasPrefix(rel, "~") && !exists(path) {
		return true // some CLIs expand it themselves
	}
	// Some CLIs clean a path before they open it, and some do not.
	return !in.world.Holds(in.call.resolve(path)) || strings.Contains(path, "..") && !in.world.Holds(in.call.resolve(filepath.Clean(path)))
}

// isCredentialFile looks at a path as it is spelled and where it leads. Some CLIs expand a ~ themselves.
func (in scope) isCredentialFile(value string) bool {
	if in.world.CredentialFile == nil || value == "" || IsInput(value) || isURL(value) {
		return false
	}
	path := in.call.path(value)
	if rest, ok := strings.CutPrefix(filepath.ToSlash(value), "~/"); ok {
		path = filepath.Join(cmp.Or(in.world.Home, separator), rest)
	}
	real := in.call.resolve(path)
	return in.world.CredentialFile(real) || real != filepath.Clean(path) && in.world.CredentialFile(filepath.Clean(path))
}
