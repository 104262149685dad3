package gh

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/git"
)

// A remote is one of git's, as gh sees it.
type remote struct {
	name     string
	repo     repo
	resolved string // what `repo set-default` has stored here: base, or another repository
}

// candidates returns the remotes that gh chooses from, in the order that it prefers them.
var candidates = facts.Shared("gh.candidates", func(s *facts.Scope) ([]remote, error) {
	listed, err := git.Remotes(s)
	if err != nil || len(listed) == 0 {
		return nil, err
	}
	h, err := readHosts(s)
	if err != nil {
		return nil, err
	}
	var known, preferred []remote
	for _, each := range listed {
		m := remote{each.Name, h.repoOf(s, each), each.Setting("gh-resolved")}
		if h.knows(m.repo.host) {
			known = append(known, m)
		}
		if h.chosen && m.repo.host == h.usual {
			preferred = append(preferred, m)
		}
	}
	if len(preferred) > 0 || h.only {
		known = preferred
	}
	slices.SortStableFunc(known, func(a, b remote) int { return b.rank() - a.rank() })
	return known, nil
})

func (m remote) rank() int {
	return slices.Index([]string{"origin", "github", "upstream"}, strings.ToLower(m.name))
}

// folderRepos returns the default that was set, or else the repository of each remote.
func folderRepos(s *facts.Scope) (repos []repo, _ error) {
	all, err := candidates(s)
	for _, m := range all {
		if m.resolved == "base" {
			return []repo{m.repo}, err
		}
		if other, ok := parseName(m.resolved, m.repo.host); ok {
			return []repo{{m.repo.host, other.path}}, err
		}
		repos = append(repos, m.repo)
	}
	return repos, err
}

func remotes(s *facts.Scope) (names []string, _ error) {
	repos, err := folderRepos(s)
	for _, r := range repos {
		names = append(names, r.String())
	}
	return names, err
}

// moved gives the folder's repository if GH_REPO names another.
func moved(s *facts.Scope) ([]string, error) {
	h, err := readHosts(s)
	pinned, ok := parseName(chosenRepo(s), h.usual)
	if err != nil || !ok {
		return nil, err
	}
	repos, err := folderRepos(s)
	if len(repos) == 0 || strings.EqualFold(repos[0].String(), pinned.String()) {
		return nil, err
	}
	return []string{repos[0].String()}, err
}

var oddPath = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[^\w./~-]|(^|/)\.\.`) })

// oddNames gives what {owner}/{repo} may stand for, if it would be more than two plain words in a request.
func oddNames(s *facts.Scope) (odd []string, err error) {
	pinned, ok := parseName(chosenRepo(s), "")
	repos := []repo{pinned}
	if !ok {
		repos, err = folderRepos(s)
	}
	for _, r := range repos {
		if oddPath().MatchString(r.path) {
			odd = append(odd, r.path)
		}
	}
	return odd, err
}
