package aws

import (
	"maps"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// aliases reads the sections [toplevel] and [command WORDS].
func aliases(s *facts.Scope) (all []string, err error) {
	sections, err := readINI(s, "~/.aws/cli/alias")
	for _, section := range sections {
		var under []string
		if words, ok := strings.CutPrefix(section.name, "command "); ok {
			under = strings.Fields(words)
		} else if section.name != "toplevel" {
			continue
		}
		spelled := func(last string) string { return strings.Join(append(slices.Clip(under), last), " ") }
		for _, name := range slices.Sorted(maps.Keys(section.settings)) {
			expansion := strings.TrimSpace(section.settings[name])
			if !strings.HasPrefix(expansion, "!") {
				expansion = spelled(expansion)
			}
			all = append(all, spelled(name)+"="+expansion)
		}
	}
	return all, err
}
