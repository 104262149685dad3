package kubectl

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/kube"
	"github.com/cligate/cligate/policy"
)

// filenames returns the values of --filename, each pattern replaced by its matches as kubectl does itself.
func filenames(s *facts.Scope) (paths []string) {
	for _, name := range s.Fields("--filename") {
		matches := expand(s, name)
		if matches == nil {
			matches = []string{name}
		}
		paths = append(paths, matches...)
	}
	return paths
}

// isLocal tells a path from the standard input and from a URL.
func isLocal(name string) bool {
	return name != "-" && (!strings.Contains(name, "://") || policy.IsRooted(name))
}

func expand(s *facts.Scope, pattern string) []string {
	special := `*?[\`
	if filepath.Separator == '\\' {
		special = "*?["
	}
	first := strings.IndexAny(pattern, special)
	if first < 0 || !isLocal(pattern) || s.Stat(s.Opened(pattern)) != nil {
		return nil
	}
	folder, _ := filepath.Split(pattern[:first])
	return s.Glob(filepath.Clean(folder), filepath.ToSlash(filepath.Clean(pattern[len(folder):])))
}

// manifestsAt returns the files that kubectl reads when --filename names this path.
func manifestsAt(s *facts.Scope, path string) (files []string, err error) {
	if !isLocal(path) || !s.IsFolder(path) {
		return []string{path}, nil
	}
	recursive := s.Last("--recursive") != "" || s.Is("wait", "set selector") // in these two it is on by default
	err = s.Descend(path, func(path string, entry fs.DirEntry) bool {
		if !entry.IsDir() && slices.Contains([]string{".json", ".yaml", ".yml"}, filepath.Ext(path)) {
			files = append(files, path)
		}
		return entry.IsDir() && recursive
	})
	return files, err
}

func readObjects(s *facts.Scope, file string) ([]kube.Object, error) {
	text, found, err := s.ReadNamed(file)
	if !isLocal(file) && file != "-" || !found {
		return nil, cmp.Or(err, errors.New("a manifest is not a plain file"))
	}
	return kube.Objects(text)
}

// manifests gives exactly the files that --filename reads.
func manifests(s *facts.Scope) ([]string, error) { return listEach(s, filenames(s), manifestsAt) }

// fromFiles gives exactly the files that --from-file reads.
func fromFiles(s *facts.Scope) ([]string, error) {
	var paths []string
	for _, source := range s.Fields("--from-file") {
		paths = append(paths, source[strings.Index(source, "=")+1:])
	}
	return listEach(s, paths, plainFilesAt)
}

func plainFilesAt(s *facts.Scope, path string) (files []string, err error) {
	if !isLocal(path) || !s.IsFolder(path) {
		return []string{path}, nil
	}
	err = s.Descend(path, func(path string, entry fs.DirEntry) bool {
		if policy.IsFile(entry.Type()) {
			files = append(files, path)
		}
		return false
	})
	return files, err
}

// listEach leaves a path outside the workspace as it is. The call asks, and a reason must not say what a folder there holds.
func listEach(s *facts.Scope, paths []string, list func(*facts.Scope, string) ([]string, error)) (files []string, err error) {
	for _, path := range paths {
		some := []string{path}
		if s.InWorkspace(path) {
			some, err = list(s, path)
			if err != nil {
				return nil, err
			}
		}
		files = append(files, some...)
	}
	return files, nil
}
