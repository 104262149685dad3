package aws

import (
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/shlex"

	"github.com/cligate/cligate/internal/facts"
)

// A config is what the config file and the credentials file say.
type config struct {
	sections []section           // of both files, as they stand
	profiles map[string]settings // the credentials file's are laid over the config file's
	services map[string]settings
	keyed    map[string]bool // the profiles that have keys in the credentials file
}

var readConfig = facts.Shared("aws.config", func(s *facts.Scope) (config, error) {
	general, generalErr := readINI(s, fileNamedBy(s, "AWS_CONFIG_FILE", "~/.aws/config"))
	keys, keysErr := readINI(s, fileNamedBy(s, "AWS_SHARED_CREDENTIALS_FILE", "~/.aws/credentials"))
	c := config{
		sections: append(general, keys...),
		profiles: named(general, "profile"),
		services: named(general, "services"),
		keyed:    map[string]bool{},
	}
	for _, section := range keys {
		if section.name == "" {
			continue
		}
		merged := settings{}
		maps.Copy(merged, c.profiles[section.name])
		maps.Copy(merged, section.settings)
		c.profiles[section.name] = merged
		c.keyed[section.name] = section.settings.has("aws_access_key_id")
	}
	return c, errors.Join(generalErr, keysErr)
})

// named returns the sections [KIND NAME] by their names. Of two, the later replaces the earlier.
func named(sections []section, kind string) map[string]settings {
	found := map[string]settings{}
	for _, section := range sections {
		words, _ := shlex.Split(strings.ReplaceAll(section.name, " #", ` \#`)) // aws too passes over a name with an open quote
		if len(words) == 2 && strings.HasPrefix(section.name, kind) {
			found[words[1]] = section.settings
		} else if kind == "profile" && section.name == "default" {
			found["default"] = section.settings
		}
	}
	return found
}

func fileNamedBy(s *facts.Scope, variable, usual string) string {
	if path, set := s.LookupEnv(variable); set {
		return path
	}
	return usual
}

func readINI(s *facts.Scope, path string) ([]section, error) {
	text, _, err := s.Read(expand(s, path))
	return parseINI(text), err
}

// expand fills in the variables and the ~ of a path, as aws does.
func expand(s *facts.Scope, path string) string {
	path = os.Expand(path, func(name string) string {
		if value, set := s.LookupEnv(name); set {
			return value
		}
		return "$" + name
	})
	if len(path) > 1 && path[0] == '~' && os.IsPathSeparator(path[1]) {
		return filepath.Join(s.Home(), path[2:])
	}
	return path
}

func profiles(s *facts.Scope) ([]string, error) {
	type summary struct {
		Region   string `json:"region,omitempty"`
		Account  string `json:"sso_account_id,omitempty"`
		Role     string `json:"role_arn,omitempty"`
		Endpoint string `json:"endpoint_url,omitempty"`
	}
	c, readErr := readConfig(s)
	all := map[string]summary{}
	for name, p := range c.profiles {
		all[name] = summary{p["region"], p["sso_account_id"], p["role_arn"], p["endpoint_url"]}
	}
	text, err := json.Marshal(all)
	return []string{string(text)}, errors.Join(readErr, err)
}
