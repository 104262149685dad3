package gh

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
)

// target gives repo= or host=, and api-host= if gh sends that host's requests to another.
func target(s *facts.Scope) (pairs []string, _ error) {
	to, err := destination(s)
	switch {
	case err != nil || to.host == "":
		return nil, err
	case to.path == "":
		pairs = append(pairs, "host="+to.host)
	default:
		pairs = append(pairs, "repo="+to.String())
	}
	if s.Is("api") && strings.Contains(operand(s), "://") { // a whole URL is called as it stands
		return pairs, nil
	}
	gateways, err := s.Fact("api-hosts")
	for _, gateway := range gateways {
		if other, ok := strings.CutPrefix(gateway, to.host+"="); ok {
			pairs = append(pairs, "api-host="+other)
		}
	}
	return pairs, err
}

// destination follows gh's own order of precedence. For a command that is about no repository it gives only a host.
func destination(s *facts.Scope) (repo, error) {
	h, err := readHosts(s)
	if err != nil {
		return repo{}, err
	}
	server := repo{host: cmp.Or(s.Last("--hostname"), h.usual)}
	if page, ok := pageOperand(s); ok {
		return page, nil
	}
	switch {
	case s.Is("api"):
		return apiDestination(s, server.host)
	case s.Is("repo list", "repo {gitignore,license} **"),
		s.Is("repo create") && operand(s) == "",
		s.Is("{ruleset,secret,variable} **") && s.Last("--org")+s.Last("--user") != "":
		return server, nil
	case s.Is("repo set-default"): // it takes a remote's name too
		all, _ := candidates(s)
		if i := slices.IndexFunc(all, func(m remote) bool { return m.name == operand(s) }); i >= 0 {
			return all[i].repo, nil
		}
		return namedOrFolders(s, operand(s), h.usual)
	case s.Is("repo {archive,clone,create,delete,edit,fork,sync,unarchive,view}"): // these ignore GH_REPO
		return namedOrFolders(s, operand(s), h.usual)
	case s.Is(".", "browse", "agent-task create", "{cache,discussion,issue,label,pr,release,repo,ruleset,run,secret,variable,workflow} **"):
		return namedOrFolders(s, cmp.Or(s.Last("--repo"), chosenRepo(s)), h.usual)
	}
	return server, nil
}

func namedOrFolders(s *facts.Scope, name, host string) (repo, error) {
	if name != "" {
		r, _ := parseName(name, host)
		return r, nil
	}
	if all, _ := candidates(s); len(all) > 0 && s.Is("variable **") { // these ignore the default that was set
		return all[0].repo, nil
	}
	repos, err := folderRepos(s)
	if len(repos) == 0 {
		return repo{}, err
	}
	return repos[0], err
}

// apiDestination takes only the owner and the name from the repository. The request does not follow it to its host.
func apiDestination(s *facts.Scope, host string) (to repo, err error) {
	endpoint := operand(s)
	if lists.HasPart(endpoint, "{owner}", "{repo}", ":owner", ":repo") {
		to, err = namedOrFolders(s, chosenRepo(s), host)
	}
	to.host = host
	if _, rest, isURL := strings.Cut(endpoint, "://"); isURL {
		to.host, _, _ = strings.Cut(rest, "/")
		if to.path != "" && to.host == "api.github.com" {
			to.host = "github.com"
		}
	}
	return to, err
}

// pageOperand returns the repository of an issue, a pull request or a discussion that is given by its URL.
func pageOperand(s *facts.Scope) (repo, bool) {
	if !s.Is("{discussion,issue,pr} **") {
		return repo{}, false
	}
	if !s.Is("issue edit") {
		return fromPage(operand(s))
	}
	for _, each := range s.Operands() { // one URL among them counts for the numbers too
		if r, ok := fromPage(each); ok {
			return r, true
		}
	}
	return repo{}, false
}

func operand(s *facts.Scope) string {
	if operands := s.Operands(); len(operands) > 0 {
		return operands[0]
	}
	return ""
}
