package kubectl

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
)

// ofUsers gathers values from every user of the default kubeconfigs. A user's relative paths start at folder.
func ofUsers(s *facts.Scope, valuesOf func(u user, folder string) []string) (values []string, err error) {
	configs, err := defaultKubeconfigs(s)
	for _, config := range configs {
		folder := filepath.Dir(config.path)
		for _, entry := range config.Users {
			values = append(values, valuesOf(entry.User, folder)...)
		}
	}
	return values, err
}

func loginPlugins(s *facts.Scope) ([]string, error) {
	commands, err := ofUsers(s, func(u user, _ string) []string { return []string{u.Exec.Command} })
	return lists.Distinct(commands), err
}

func loginProviders(s *facts.Scope) ([]string, error) {
	names, err := ofUsers(s, func(u user, _ string) []string { return []string{u.AuthProvider.Name} })
	return lists.Distinct(names), err
}

func clusterCredentials(s *facts.Scope) ([]string, error) {
	credentials, err := ofUsers(s, func(u user, folder string) []string {
		token, key := readTrimmed(s, folder, u.TokenFile), readTrimmed(s, folder, u.ClientKey)
		return append(u.unhidden(), u.Token, u.Password, u.ClientKeyData, token, key)
	})
	if inPod(s) {
		credentials = append(credentials, readTrimmed(s, serviceAccount, "token"))
	}
	return credentials, err
}

// readTrimmed gives nothing for a file that cannot be read, since the CLI cannot read it either.
func readTrimmed(s *facts.Scope, folder, path string) string {
	if path != "" && !filepath.IsAbs(path) {
		path = filepath.Join(folder, path)
	}
	text, _, _ := s.Read(path)
	return strings.TrimSpace(text)
}

func unhiddenCredentials(s *facts.Scope) ([]string, error) {
	return ofUsers(s, func(u user, _ string) []string { return u.unhidden() })
}

// unhidden returns the credentials that `config view` prints in clear.
func (u user) unhidden() (values []string) {
	for _, name := range slices.Sorted(maps.Keys(u.AuthProvider.Config)) {
		if namesSecret(name) && !strings.HasSuffix(name, "-key") { // token-key says where in a program's output the token is
			values = append(values, u.AuthProvider.Config[name])
		}
	}
	for _, variable := range u.Exec.Env {
		if namesSecret(variable.Name) {
			values = append(values, variable.Value)
		}
	}
	for i, arg := range u.Exec.Args {
		switch name, value, attached := strings.Cut(arg, "="); {
		case !strings.HasPrefix(name, "--") || !namesSecret(name):
		case attached:
			values = append(values, value)
		case i+1 < len(u.Exec.Args) && !strings.HasPrefix(u.Exec.Args[i+1], "-"):
			values = append(values, u.Exec.Args[i+1])
		}
	}
	return values
}

// namesSecret reports whether a setting holds a secret, and not the place or the kind of one.
func namesSecret(name string) bool {
	name = strings.ToLower(name)
	return lists.HasPart(name, "token", "secret", "passw", "apikey", "api-key", "api_key", "api.key") &&
		!lists.HasSuffix(name, "file", "path", "dir", "url", "storage", "type")
}
