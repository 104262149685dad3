package git

import (
	"errors"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/policy"
)

const maxAlternates = 64

// borrowed gives the folders of other repositories that this one reads, through a .git file, a link or alternates.
func borrowed(s *facts.Scope, r *repository) (folders []string, _ error) {
	if !r.exists() {
		return nil, nil
	}
	if !r.ownsGitDir(s) {
		folders = append(folders, r.gitDir)
	}
	workTrees := filepath.Join(r.common, "worktrees")
	linked := sameFile(s, filepath.Dir(r.gitDir), workTrees) && !isLink(s, workTrees)
	if !linked && !sameFile(s, r.common, r.gitDir) {
		folders = append(folders, r.common)
	}
	objects := filepath.Join(r.common, "objects")
	if isLink(s, objects) {
		folders = append(folders, objects)
	}
	alternates, err := alternatesOf(s, objects)
	return append(folders, alternates...), err
}

func submodulesBorrow(s *facts.Scope) (folders []string, _ error) {
	subs, failure := submodules(s)
	for _, sub := range subs {
		some, err := borrowed(s, sub)
		folders = append(folders, some...)
		failure = errors.Join(failure, err)
	}
	return folders, failure
}

// ownsGitDir reports whether the git folder is in its usual place, points back at the work tree, or is the user's choice.
func (r *repository) ownsGitDir(s *facts.Scope) bool {
	if len(r.options) == 0 && s.Getenv("GIT_DIR") != "" {
		return true
	}
	if r.top == "" {
		return policy.World{Workspace: r.gitDir}.Holds(r.dir)
	}
	if dotGit := filepath.Join(r.top, ".git"); sameFile(s, dotGit, r.gitDir) && !isLink(s, dotGit) {
		return true
	}
	// A linked work tree is named in a file, and a submodule's in a setting.
	if back, found, _ := s.Read(filepath.Join(r.gitDir, "gitdir")); found {
		return sameFile(s, filepath.Dir(under(r.gitDir, strings.TrimSpace(back))), r.top)
	}
	back := r.settings.named("core.worktree").last()
	return sameFile(s, filepath.Dir(back.file), r.gitDir) && sameFile(s, under(r.gitDir, back.value), r.top)
}

// alternatesOf returns the object folders that one takes objects from, at any depth.
func alternatesOf(s *facts.Scope, objects string) ([]string, error) {
	folders := []string{objects}
	for i := 0; i < len(folders); i++ {
		if i > maxAlternates {
			return nil, errors.New("objects/info/alternates names too many folders, or leads back to itself")
		}
		text, _, err := s.Read(under(folders[i], "info/alternates"))
		if err != nil {
			return nil, err
		}
		for _, line := range lines(text) {
			if line[0] == '#' {
				continue
			}
			if line[0] == '"' {
				line, err = strconv.Unquote(line)
				if err != nil {
					return nil, errors.New("a line of objects/info/alternates is quoted in an unusual way")
				}
			}
			folders = append(folders, under(folders[i], line))
		}
	}
	return folders[1:], nil
}
