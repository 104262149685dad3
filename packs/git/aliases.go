package git

import (
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// aliases leaves out those that git ignores, because a built-in command has their name.
func aliases(s *facts.Scope, r *repository) (pairs []string, _ error) {
	defined := r.settings.named("alias.*")
	if len(defined) == 0 {
		return nil, nil
	}
	s.Expires(keep)
	output, err := r.ask(s, "--list-cmds=builtins")
	if err != nil {
		return nil, err
	}
	builtins := strings.Fields(output)
	for _, it := range defined {
		name := strings.TrimSuffix(strings.TrimPrefix(it.key, "alias."), ".command")
		deprecated := name == "whatchanged" || name == "pack-redundant"
		if deprecated || !slices.Contains(builtins, name) {
			pairs = append(pairs, name+"="+it.value)
		}
	}
	return pairs, nil
}
