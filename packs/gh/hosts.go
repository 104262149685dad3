package gh

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/git"
)

// hosts are the servers that gh works with.
type hosts struct {
	logins []string
	usual  string // of whatever names none
	chosen bool   // the user has made it so, with GH_HOST or by having no other login
	only   bool   // a remote on another host does not count
}

func readHosts(s *facts.Scope) (hosts, error) {
	logins, err := s.Fact("logins")
	h := hosts{logins: logins, usual: s.Getenv("GH_HOST")}
	h.only = h.usual != ""
	if !h.only && len(logins) == 1 {
		h.usual = logins[0]
	}
	h.chosen = h.usual != ""
	h.usual = strings.ToLower(cmp.Or(h.usual, "github.com"))
	return h, err
}

func (h hosts) knows(host string) bool {
	loggedIn := slices.ContainsFunc(h.logins, func(login string) bool { return strings.EqualFold(login, host) })
	return host == "github.com" || host == h.usual || loggedIn
}

// repoOf returns the repository that a remote fetches from, or failing that pushes to. It has no host if there is neither.
func (h hosts) repoOf(s *facts.Scope, m git.Remote) repo {
	for _, address := range []string{m.FetchURL, m.PushURLs[len(m.PushURLs)-1]} {
		u := parseAddress(address)
		r, ok := fromAddress(u)
		if !ok {
			continue
		}
		if strings.HasSuffix(u.Scheme, "ssh") && !h.knows(r.host) {
			return newRepo(behindNickname(s, u), r.path)
		}
		return r
	}
	return repo{}
}

// behindNickname asks ssh which host a name of its config stands for, as gh does.
func behindNickname(s *facts.Scope, u *url.URL) string {
	host := u.Hostname()
	settings, _, _ := s.Run(facts.Probe{Program: "ssh", Args: []string{"-G", "--", host}}) // with no answer gh keeps the name too
	for line := range strings.Lines(settings) {
		if name, ok := strings.CutPrefix(line, "hostname "); ok {
			host = strings.TrimSpace(name)
		}
	}
	if strings.EqualFold(host, "ssh.github.com") {
		return "github.com"
	}
	return host
}
