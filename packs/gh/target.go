package gh

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

func target(s *facts.Scope) ([]string, error) {
	host, err := defaultHost(s)
	if err != nil {
		return nil, err
	}
	operand := ""
	if operands := s.Operands(); len(operands) > 0 {
		operand = operands[0]
	}
	page, isPage := fromPage(operand)
	named := cmp.Or(s.Last("--repo"), s.Getenv("GH_REPO"))
	switch {
	// These take the repository as an operand or from the remotes, and ignore GH_REPO.
	case s.Is("repo {archive,clone,create,delete,edit,fork,set-default,sync,unarchive,view}"):
		if named = operand; named == "" && s.Is("repo create") {
			return nil, nil
		}
	case s.Is("{discussion,issue,pr} **") && isPage:
		return []string{"repo=" + page.String()}, nil
	case s.Is(".", "{cache,discussion,issue,label,pr,release,repo,ruleset,run,secret,variable,workflow} **") && s.Last("--org")+s.Last("--user") == "":
	case s.Is("api") && hasPlaceholder(operand):
	case s.Is("api") && strings.Contains(operand, "://"):
		return []string{"host=" + parseAddress(operand).Host}, nil
	default:
		return []string{"host=" + cmp.Or(s.Last("--hostname"), host)}, nil
	}
	if r, ok := parseName(named, host); ok {
		return []string{"repo=" + r.String()}, nil
	}
	repos, err := folderRepos(s)
	if len(repos) == 0 {
		return nil, err
	}
	return []string{"repo=" + repos[0].String()}, err
}

func hasPlaceholder(text string) bool {
	return slices.ContainsFunc([]string{"{owner", "{repo", ":owner", ":repo"}, func(mark string) bool { return strings.Contains(text, mark) })
}
