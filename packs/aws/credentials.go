package aws

import (
	"errors"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// credentials gives the keys of every profile, the tokens in files, and what logins have cached.
func credentials(s *facts.Scope) (values []string, err error) {
	c, err := readConfig(s)
	tokenFiles := []string{s.Getenv("AWS_WEB_IDENTITY_TOKEN_FILE"), s.Getenv("AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE")}
	for _, section := range c.sections {
		for _, key := range []string{"aws_secret_access_key", "aws_session_token", "aws_security_token"} {
			values = append(values, strings.TrimSpace(section.settings[key]))
		}
		tokenFiles = append(tokenFiles, section.settings["web_identity_token_file"])
	}
	read := func(file string) string {
		text, _, readErr := s.Read(file)
		err = errors.Join(err, readErr)
		return text
	}
	for _, file := range tokenFiles {
		values = append(values, strings.TrimSpace(read(expand(s, file))))
	}
	const caches = "~/.aws/cli/cache/*.json:~/.aws/sso/cache/*.json:${AWS_LOGIN_CACHE_DIRECTORY:-~/.aws/login/cache}/*.json"
	for _, file := range s.Files(caches) {
		values = append(values, cachedIn(read(file))...)
	}
	return values, err
}

func cachedIn(text string) (values []string) {
	cache, _ := parseJSON(text) // a login may be writing it
	for _, object := range cache.all() {
		for _, key := range []string{"secretAccessKey", "sessionToken", "accessToken", "refreshToken", "idToken", "clientSecret"} {
			values = append(values, object.at(key).text)
		}
	}
	return values
}
