package gh

import (
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/git"
)

// pins leaves the choice among several repositories to gh.
func pins(s *facts.Scope) ([]string, error) {
	if chosen := s.Getenv("GH_REPO"); chosen != "" {
		return []string{"GH_REPO=" + chosen}, nil
	}
	repos, err := folderRepos(s)
	if len(slices.Compact(repos)) != 1 {
		return nil, err
	}
	return []string{"GH_REPO=" + repos[0].String(), "CLIGATE_GH_PINNED=1"}, err
}

// leavesPin reports whether the call starts in another repository, such as a submodule. The user's own GH_REPO holds there too.
var leavesPin = facts.Shared("gh.leaves-pin", func(s *facts.Scope) (bool, error) {
	if s.Getenv("CLIGATE_GH_PINNED") == "" || s.Dir == s.Start() {
		return false, nil
	}
	if _, set := s.Prefix("GH_REPO"); set {
		return false, nil
	}
	return git.InOtherRepository(s, s.Start())
})

func unpinned(s *facts.Scope) ([]string, error) {
	leaves, _ := leavesPin(s) // if that cannot be told, the pin stays
	return facts.Of(leaves), nil
}

// chosenRepo returns GH_REPO as the command gets it.
func chosenRepo(s *facts.Scope) string {
	if leaves, _ := leavesPin(s); leaves {
		return ""
	}
	return s.Getenv("GH_REPO")
}

func foreignRepo(s *facts.Scope) ([]string, error) {
	name, _ := s.Prefix("GH_REPO")
	if name == "" {
		return nil, nil
	}
	h, err := readHosts(s)
	if r, _ := parseName(name, h.usual); h.knows(r.host) && !strings.Contains(name, ":") {
		return nil, err
	}
	return []string{name}, err
}
