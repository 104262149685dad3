package aws

import (
	"cmp"
	"errors"

	"github.com/cligate/cligate/internal/facts"
)

// A session is a call as one release of aws sees it.
type session struct {
	*facts.Scope
	config
	release
}

// inSession makes a fact of a function that may go by the config and the release.
func inSession(f func(session) []string) facts.Func {
	return func(s *facts.Scope) ([]string, error) {
		c, readErr := readConfig(s)
		values, err := byRelease(s, func(r release) []string { return f(session{s, c, r}) })
		return values, errors.Join(readErr, err)
	}
}

// firstSet returns the first of some variables that is set. An empty one hides those after it.
func (s session) firstSet(names ...string) (value string, set bool) {
	for _, name := range names {
		if value, set := s.LookupEnv(name); set {
			return value, true
		}
	}
	return "", false
}

// namesProfile reports whether the call chooses its profile, which turns off the keys in the environment.
func (s session) namesProfile() bool { return s.Last("--profile") != "" }

func (s session) profileName() string {
	name, _ := s.firstSet("AWS_PROFILE", "AWS_DEFAULT_PROFILE")
	if s.v1 {
		name, _ = s.firstSet("AWS_DEFAULT_PROFILE", "AWS_PROFILE")
	}
	return cmp.Or(s.Last("--profile"), name, "default")
}

func (s session) profile() settings { return s.profiles[s.profileName()] }

func (s session) region() string {
	region, set := s.firstSet("AWS_REGION", "AWS_DEFAULT_REGION")
	if s.v1 {
		region, set = s.firstSet("AWS_DEFAULT_REGION")
	}
	if !set {
		region = cmp.Or(pinnedRegion(s.Scope), s.profile()["region"])
	}
	return cmp.Or(s.Last("--region"), region)
}

// pinnedRegion is what a rule hands to the command as AWS_DEFAULT_REGION. It is not for a profile that the call chooses.
func pinnedRegion(s *facts.Scope) string {
	_, profile := s.Prefix("AWS_PROFILE")
	_, defaultProfile := s.Prefix("AWS_DEFAULT_PROFILE")
	if s.Last("--profile") != "" || profile || defaultProfile {
		return ""
	}
	return s.Getenv("CLIGATE_AWS_REGION")
}

// pins holds the profile's region still. It goes under a name of its own, so that it does not override the profile of
// another program. The profile itself can only come from the environment.
func pins(s session) []string {
	if _, set := s.LookupEnv("AWS_DEFAULT_REGION"); set || s.profile()["region"] == "" {
		return nil
	}
	return []string{"CLIGATE_AWS_REGION=" + s.profile()["region"]}
}
