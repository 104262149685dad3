package git

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

func top(_ *facts.Scope, r *repository) ([]string, error) { return []string{r.top}, nil }

func gitFolder(_ *facts.Scope, r *repository) ([]string, error) { return []string{r.gitDir}, nil }

func objectFolder(_ *facts.Scope, r *repository) ([]string, error) {
	if !r.exists() {
		return nil, nil
	}
	return []string{filepath.Join(r.common, "objects")}, nil
}

func layout(s *facts.Scope, r *repository) ([]string, error) {
	if r.bare && sameFile(s, r.gitDir, r.dir) {
		return []string{"bare"}, nil
	}
	if r.top == "" || len(r.settings.own().named("core.worktree")) == 0 {
		return nil, nil
	}
	// A submodule sets core.worktree too, but there a .git file leads back.
	if dotGit := filepath.Join(r.top, ".git"); sameFile(s, dotGit, r.gitDir) || isFile(s, dotGit) {
		return nil, nil
	}
	return []string{"work-tree-elsewhere"}, nil
}

// fromTop gives the files of the call that git opens only when it has moved to the top of the work tree.
func fromTop(s *facts.Scope, r *repository) (paths []string, _ error) {
	var names []string
	switch {
	case r.top == "":
	case s.Is("interpret-trailers"):
		names = s.Operands()
	case s.Is("grep"):
		names = s.Option("-f")
	default:
		for _, option := range []string{
			"--contents", "--ignore-revs-file", "-S", "--exclude-from", "--mailmap-file", "--import-marks", "--import-marks-if-exists",
		} {
			names = append(names, s.Option(option)...)
		}
	}
	for _, name := range names {
		if name != "" && name != "-" && !filepath.IsAbs(name) {
			paths = append(paths, under(r.top, name))
		}
	}
	return paths, nil
}

func namedFiles(s *facts.Scope, r *repository) (pairs []string, _ error) {
	for _, it := range r.settings.own().named("blame.ignorerevsfile", "format.signaturefile") {
		path, known := settingPath(s, r.base(), strings.TrimPrefix(it.value, ":(optional)"))
		if !known {
			return nil, fmt.Errorf("the file cannot be told from %s", it.key)
		}
		pairs = append(pairs, it.key+"="+path)
	}
	return pairs, nil
}
