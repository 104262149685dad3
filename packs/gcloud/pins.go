package gcloud

import (
	"maps"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// A pin is kept under a name of cligate's, and a rule hands it to gcloud. Under gcloud's own name it would also
// override the configuration that a call chooses.
func pinOf(variable string) string { return "CLIGATE_" + variable }

var pinnedProperties = [...]string{"core/project", "core/account"}

// switchers move the default target. They run without the pins, as the rules say too.
var switchers = []string{"config {set,unset}", "config configurations {activate,create,rename}", "auth {login,activate-*,revoke}"}

func pins(s session) []string {
	all := []string{pinOf(chosenConfiguration) + "=" + s.configuration}
	for _, name := range pinnedProperties {
		if value := s.stored[name]; value != "" {
			all = append(all, pinOf(variableOf(name))+"="+value)
		}
	}
	return all
}

// pinsFor returns the pins that hold for a call, which may have named a configuration.
func pinsFor(s *facts.Scope, named string) map[string]string {
	configuration := s.Getenv(pinOf(chosenConfiguration))
	elsewhere := named != "" && named != configuration
	if configuration == "" || elsewhere || s.Is(switchers...) {
		return nil
	}
	held := map[string]string{chosenConfiguration: configuration}
	for _, name := range pinnedProperties {
		variable := variableOf(name)
		if _, set := s.LookupEnv(variable); !set && s.Getenv(pinOf(variable)) != "" {
			held[variable] = s.Getenv(pinOf(variable))
		}
	}
	return held
}

// pinned names the variables that the rules must set for the call.
func pinned(s session) []string { return slices.Sorted(maps.Keys(s.pins)) }

// otherAccount has a value if --account names another login than the one in use.
func otherAccount(s session) []string {
	named := s.Last("--account")
	return facts.Of(named != "" && !strings.EqualFold(named, s.property("core/account")))
}
