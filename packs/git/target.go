package git

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
)

// target names origin only for a call that goes to no other repository, so that what is bound to origin covers no such call.
func target(s *facts.Scope, r *repository) ([]string, error) {
	r, err := r.chosen(s)
	if err != nil || !r.exists() {
		return nil, err
	}
	branch, err := r.branch(s)
	if err != nil {
		return nil, err
	}
	to, err := r.route(s)
	if err != nil {
		return nil, err
	}
	origin, pushesTo := to.settings.addresses("remote.origin.url"), to.settings.addresses("remote.origin.pushurl")
	var fetchesFrom []address
	switch goesTo := to.addresses(); {
	case !within(goesTo, origin) && to.pushes:
		origin, pushesTo = nil, goesTo
	case !within(goesTo, origin):
		origin, pushesTo, fetchesFrom = nil, nil, goesTo
	case to.pushes && len(pushesTo) > 0:
		pushesTo = goesTo
	}
	// A client may cut the line short, so what is unusual comes first.
	return lists.WithValues(
		"branch="+branch,
		"remote="+to.otherNames(),
		"pushes-to="+list(pushesTo),
		"fetches-from="+list(fetchesFrom),
		"repository="+cmp.Or(r.top, r.gitDir),
		"origin="+list(origin),
	), nil
}

// otherNames lists the configured remotes of a route, unless that is just origin.
func (to route) otherNames() string {
	configured := to.settings.remoteNames()
	names := slices.DeleteFunc(slices.Clone(to.remotes), func(name string) bool { return !slices.Contains(configured, name) })
	if slices.Equal(names, []string{"origin"}) {
		return ""
	}
	return strings.Join(names, ",")
}

// chosen returns the repository that the call's own options name, or else r.
func (r *repository) chosen(s *facts.Scope) (*repository, error) {
	if s.Is("rev-parse", "init", "clone") { // they have options of these names themselves
		return r, nil
	}
	options := s.Forward("--git-dir", "--work-tree")
	if s.Last("--bare") != "" {
		options = append(options, "--bare")
	}
	if len(options) == 0 {
		return r, nil
	}
	return open(s, r.dir, options...)
}
