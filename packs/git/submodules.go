package git

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

const maxNesting = 8

// submodules returns those that are checked out, at any depth. Git enters each that the index has, listed in .gitmodules or not.
var submodules = facts.Shared("git.submodules", func(s *facts.Scope) ([]*repository, error) {
	s.Expires(keep)
	r, err := current(s)
	if err != nil || r.top == "" {
		return nil, err
	}
	return r.submodules(s, cmp.Or(s.Getenv("GIT_INDEX_FILE"), filepath.Join(r.gitDir, "index")), 1)
})

func (r *repository) submodules(s *facts.Scope, index string, depth int) (all []*repository, err error) {
	s.Watch(under(r.top, index))
	folders, err := r.gitlinks(s)
	if err != nil {
		return nil, err
	}
	for _, folder := range folders {
		if s.Stat(filepath.Join(folder, ".git")) == nil {
			continue
		}
		sub, err := open(s, folder, "--git-dir=.git")
		if err != nil {
			return nil, err
		}
		if !sub.exists() {
			continue
		}
		if depth > maxNesting || sub.top != folder {
			return nil, fmt.Errorf("the submodule %s is laid out in an unusual way", folder)
		}
		nested, err := sub.submodules(s, filepath.Join(sub.gitDir, "index"), depth+1)
		if err != nil {
			return nil, err
		}
		all = append(append(all, sub), nested...)
	}
	return all, nil
}

// gitlinks returns the folders for which the index holds a commit.
func (r *repository) gitlinks(s *facts.Scope) (folders []string, err error) {
	entries, err := r.askOffline(s, "-C", r.top, "--git-dir="+r.gitDir, "ls-files", "--stage", "-z")
	for entry := range strings.SplitSeq(entries, "\x00") {
		if strings.HasPrefix(entry, "160000 ") {
			_, path, _ := strings.Cut(entry, "\t")
			folders = append(folders, filepath.Join(r.top, path))
		}
	}
	return slices.Compact(folders), err // one in conflict is there several times
}

func submoduleFolders(s *facts.Scope) (folders []string, _ error) {
	subs, err := submodules(s)
	for _, sub := range subs {
		folders = append(folders, sub.top)
	}
	return folders, err
}
