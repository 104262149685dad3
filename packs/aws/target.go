package aws

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cligate/cligate/packs/internal/lists"
)

func target(s session) []string {
	return lists.WithValues(slices.Concat(s.identity(), []string{"region=" + s.region()}, s.endpoints())...)
}

// identity goes through the sources of credentials in aws's own order. Plain keys do not say which account they are for.
func (s session) identity() []string {
	profile := s.profile()
	ofProfile := func(account string) []string { return []string{"profile=" + s.profileName(), "account=" + account} }
	tokenFile, _ := s.webIdentity("AWS_WEB_IDENTITY_TOKEN_FILE", "web_identity_token_file")
	role, roleInEnvironment := s.webIdentity("AWS_ROLE_ARN", "role_arn")
	switch {
	case len(s.Option("--no-sign-request")) > 0:
		return []string{"keys=none"}
	case s.Getenv("AWS_ACCESS_KEY_ID") != "" && !s.namesProfile():
		return []string{"keys=environment"}
	case profile.has("role_arn") && !profile.has("web_identity_token_file"):
		return ofProfile(accountOf(profile["role_arn"]))
	case tokenFile != "" && roleInEnvironment:
		return []string{"keys=web-identity", "account=" + accountOf(role)}
	case tokenFile != "":
		return ofProfile(accountOf(role))
	case profile.has("sso_account_id"):
		return ofProfile(profile["sso_account_id"])
	case s.keyed[s.profileName()]:
		return ofProfile("")
	case profile.has("login_session"):
		return ofProfile(accountOf(profile["login_session"]))
	case profile.has("credential_process") || profile.has("aws_access_key_id"):
		return ofProfile("")
	case cmp.Or(s.Getenv("AWS_CONTAINER_CREDENTIALS_RELATIVE_URI"), s.Getenv("AWS_CONTAINER_CREDENTIALS_FULL_URI")) != "":
		return []string{"keys=container"}
	}
	return ofProfile("")
}

// webIdentity returns one of the two settings of a web identity. Each may come from another place.
func (s session) webIdentity(variable, key string) (value string, inEnvironment bool) {
	if value, set := s.LookupEnv(variable); set && !s.namesProfile() {
		return value, true
	}
	return s.profile()[key], false
}

func accountOf(arn string) string {
	if parts := strings.Split(arn, ":"); len(parts) > 4 {
		return parts[4]
	}
	return ""
}

func targetFaults(s session) []string {
	if name := s.profileName(); name != "default" && s.profile() == nil {
		return []string{"the profile " + name + " is not in the config or credentials file"}
	}
	return nil
}
