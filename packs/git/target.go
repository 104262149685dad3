package git

import (
	"cmp"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

func target(s *facts.Scope, r *repository) (pairs []string, _ error) {
	if !r.exists() {
		return nil, nil
	}
	branch, err := r.branch(s)
	if err != nil {
		return nil, err
	}
	add := func(name string, values ...string) {
		if value := strings.Join(values, ","); value != "" {
			pairs = append(pairs, name+"="+value)
		}
	}
	add("branch", branch)
	add("repository", cmp.Or(r.top, r.gitDir))
	add("origin", withoutLogins(r.settings.named("remote.origin.url").values())...)
	add("pushes-to", withoutLogins(r.settings.named("remote.origin.pushurl").values())...)
	return pairs, nil
}

func withoutLogins(urls []string) (plain []string) {
	for _, url := range urls {
		if scheme, rest, ok := strings.Cut(url, "://"); ok {
			authority, _, _ := strings.Cut(rest, "/")
			url = scheme + "://" + rest[strings.LastIndexByte(authority, '@')+1:]
		}
		plain = append(plain, url)
	}
	return plain
}
