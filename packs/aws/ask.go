package aws

import (
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// ask runs a read with the call's profile and region. It may come before an approval, so there is no answer
// from a server that the call names, or about a value that aws would take for a file or an address to load.
func ask(s *facts.Scope, args ...string) (reply string, answered bool, err error) {
	loads := func(arg string) bool { return strings.Contains(arg, "://") }
	if len(s.Option("--endpoint-url")) > 0 || slices.ContainsFunc(args, loads) {
		return "", false, nil
	}
	place, err := placeOf(s)
	if err != nil {
		return "", false, err
	}
	return s.Run(facts.Probe{Args: slices.Concat(args, place, []string{"--output=json"})})
}

// placeOf gives a probe the call's profile and region.
func placeOf(s *facts.Scope) ([]string, error) {
	place := s.Forward("--profile", "--region")
	if pinnedRegion(s) == "" || s.Last("--region") != "" {
		return place, nil
	}
	// No rule gives a probe the pin.
	regionOption := inSession(func(s session) []string { return []string{"--region=" + s.region()} })
	region, err := regionOption(s)
	return append(place, region...), err
}

// askFor is ask with the reply parsed.
func askFor(s *facts.Scope, args ...string) (reply value, answered bool, err error) {
	text, answered, err := ask(s, args...)
	if !answered || text == "" { // aws prints nothing for an empty reply
		return value{}, answered, err
	}
	reply, err = parseJSON(text)
	return reply, err == nil, err
}
