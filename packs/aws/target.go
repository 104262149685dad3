package aws

import (
	"cmp"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

func defaultProfile(s *facts.Scope) string {
	return cmp.Or(s.Getenv("AWS_PROFILE"), s.Getenv("AWS_DEFAULT_PROFILE"))
}

// pins holds the profile's region still. It goes under a name of its own, so that it does not override the profile of
// another program. The profile itself can only come from the environment.
func pins(s *facts.Scope) ([]string, error) {
	c, err := readConfig(s)
	region := c.profiles[cmp.Or(defaultProfile(s), "default")]["region"]
	if region == "" || s.Getenv("AWS_REGION")+s.Getenv("AWS_DEFAULT_REGION") != "" {
		return nil, err
	}
	return []string{"CLIGATE_AWS_REGION=" + region}, err
}

func target(s *facts.Scope) (pairs []string, err error) {
	add := func(name, value string) {
		if value != "" {
			pairs = append(pairs, name+"="+value)
		}
	}
	c, err := readConfig(s)
	name, pinned := cmp.Or(s.Last("--profile"), defaultProfile(s), "default"), ""
	profile := c.profiles[name]
	if s.Last("--profile") == "" {
		pinned = s.Getenv("CLIGATE_AWS_REGION")
	}
	if s.Getenv("AWS_ACCESS_KEY_ID") != "" && s.Last("--profile") == "" {
		add("keys", "environment")
	} else {
		add("profile", name)
		add("account", cmp.Or(profile["sso_account_id"], accountOf(profile["role_arn"])))
	}
	add("region", cmp.Or(s.Last("--region"), s.Getenv("AWS_REGION"), s.Getenv("AWS_DEFAULT_REGION"), pinned, profile["region"]))
	add("endpoint", cmp.Or(s.Last("--endpoint-url"), s.Getenv("AWS_ENDPOINT_URL"), profile["endpoint_url"]))
	return pairs, err
}

func accountOf(arn string) string {
	if parts := strings.Split(arn, ":"); len(parts) > 4 {
		return parts[4]
	}
	return ""
}

func targetFaults(s *facts.Scope) ([]string, error) {
	c, err := readConfig(s)
	if name := defaultProfile(s); name != "" && c.profiles[name] == nil {
		return []string{"the profile " + name + " is not in the config or credentials file"}, err
	}
	return nil, err
}
