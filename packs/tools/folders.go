package tools

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// The facts here are about what lies under the folders among a tool's fact `files`.

// maxBelow bounds the search for credentials in a folder that asks anyway.
const maxBelow = 2000

func folders(s *facts.Scope) (real []string, _ error) {
	files, err := s.Fact("files")
	for _, file := range files {
		if rest, ok := strings.CutPrefix(file+"/", "~/"); ok && s.Home() != "" && !s.IsFolder(file) {
			file = filepath.Join(s.Home(), rest)
		}
		if s.IsFolder(file) {
			real = append(real, s.Resolved(file))
		}
	}
	return real, err
}

// dotfiles stands for all that is hidden in the home folder, if a folder takes that in. They are outside any workspace.
func dotfiles(s *facts.Scope) ([]string, error) {
	roots, err := folders(s)
	if len(roots) == 0 || s.Home() == "" {
		return nil, err
	}
	home := s.Resolved(s.Home())
	for _, root := range roots {
		if rel, err := filepath.Rel(root, home); err == nil && filepath.IsLocal(rel) {
			return []string{filepath.Join(home, ".ssh")}, nil
		}
	}
	return nil, err
}

// below gives the places where a search would meet credentials: the dotfiles, or the top of a folder outside
// the workspace. Another project's own .npmrc or .cargo is no reason to refuse a search of it, but a key in there is.
func below(s *facts.Scope) (places []string, _ error) {
	if hidden, err := dotfiles(s); len(hidden) > 0 || err != nil {
		return hidden, err
	}
	roots, err := folders(s)
	for _, root := range slices.DeleteFunc(roots, s.Holds) {
		places = slices.Concat(places, s.Glob(root, "*"), s.Glob(root, "*/.*/*"), s.Glob(root, "*/*"))
	}
	return slices.DeleteFunc(places[:min(len(places), maxBelow)], func(path string) bool {
		return strings.HasPrefix(filepath.Base(path), ".")
	}), err
}

// links gives the symlinks under the workspace's folders, and under those that they lead to.
func links(s *facts.Scope) ([]string, error) {
	return linksUnder(s, func(string, bool) bool { return false })
}

func grepLinks(s *facts.Scope) ([]string, error) {
	excluded, included := s.Option("--exclude-dir"), s.Option("--include")
	if given(s, "--exclude", "--exclude-from") || slices.ContainsFunc(included, isIntricate) {
		included = nil // beside these, a file that no pattern names may be searched
	}
	return linksUnder(s, func(name string, isFolder bool) bool {
		if isFolder {
			return fitsAny(excluded, name)
		}
		return len(included) > 0 && !fitsAny(included, name)
	})
}

func diffLinks(s *facts.Scope) ([]string, error) {
	excluded := s.Option("--exclude")
	return linksUnder(s, func(name string, _ bool) bool { return fitsAny(excluded, name) })
}

// isIntricate reports whether a glob may mean something else to a tool than to Go, or match more than a file's last name.
func isIntricate(glob string) bool {
	return strings.ContainsAny(strings.TrimPrefix(glob, "*"), `[\/*?`)
}

func fitsAny(globs []string, name string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool {
		fits, _ := filepath.Match(glob, name)
		return fits && !isIntricate(glob)
	})
}

func linksUnder(s *facts.Scope, skipped func(name string, isFolder bool) bool) (found []string, _ error) {
	roots, err := folders(s)
	seen := map[string]bool{}
	for ; len(roots) > 0 && err == nil; roots = roots[1:] {
		if seen[roots[0]] || !s.Holds(roots[0]) {
			continue
		}
		seen[roots[0]] = true
		err = s.Descend(roots[0], func(path string, entry fs.DirEntry) bool {
			if entry.IsDir() {
				enter := !seen[path] && !skipped(entry.Name(), true)
				seen[path] = seen[path] || enter
				return enter
			}
			if entry.Type()&(fs.ModeSymlink|fs.ModeIrregular) == 0 { // a junction is irregular
				return false
			}
			isFolder := s.IsFolder(path)
			if skipped(entry.Name(), isFolder) {
				return false
			}
			found = append(found, path)
			if isFolder {
				roots = append(roots, s.Resolved(path))
			}
			return false
		})
	}
	return found, err
}

// busybox has a value if grep is BusyBox's, whose -r opens a symlink to a file.
func busybox(s *facts.Scope) ([]string, error) {
	for _, dir := range filepath.SplitList(s.Getenv("PATH")) {
		if grep := filepath.Join(dir, "grep"); s.Stat(grep) != nil {
			box := s.Stat(filepath.Join(filepath.Dir(s.Resolved(grep)), "busybox"))
			return facts.Of(box != nil && os.SameFile(box, s.Stat(grep))), nil
		}
	}
	return nil, nil
}
