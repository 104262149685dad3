package gh

import (
	"cmp"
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
var candidates = facts.Shared("gh.candidates", func(s *facts.Scope) (all []remote, _ error) {
	listed, err := git.Remotes(s)
	for _, m := range listed {
		if r, ok := fromAddress(parseAddress(m.FetchURL)); ok {
			all = append(all, remote{m.Name, r, m.Setting("gh-resolved")})
		}
	}
	slices.SortStableFunc(all, func(a, b remote) int { return b.rank() - a.rank() })
	return all, err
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

// pins leaves the choice among several repositories to gh, and so it does for a host with no login.
func pins(s *facts.Scope) ([]string, error) {
	if chosen := s.Getenv("GH_REPO"); chosen != "" {
		return []string{"GH_REPO=" + chosen}, nil
	}
	repos, err := folderRepos(s)
	if err != nil || len(slices.Compact(repos)) != 1 {
		return nil, err
	}
	hosts, err := s.Fact("hosts")
	if only := s.Getenv("GH_HOST"); only != "" {
		hosts = []string{only}
	}
	if !slices.Contains(hosts, repos[0].host) {
		return nil, err
	}
	return []string{"GH_REPO=" + repos[0].String()}, err
}

// moved gives the folder's repository if GH_REPO names another.
func moved(s *facts.Scope) ([]string, error) {
	host, err := defaultHost(s)
	pinned, ok := parseName(s.Getenv("GH_REPO"), host)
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
	pinned, ok := parseName(s.Getenv("GH_REPO"), "")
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

// defaultHost returns the host of whatever does not name one.
func defaultHost(s *facts.Scope) (string, error) {
	logins, err := s.Fact("logins")
	usual := "github.com"
	if len(logins) == 1 {
		usual = logins[0]
	}
	return strings.ToLower(cmp.Or(s.Getenv("GH_HOST"), usual)), err
}
