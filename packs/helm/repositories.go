package helm

import (
	"encoding/json"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/kube"
)

// configFiles returns where one of helm's config files may be, on any system.
func configFiles(s *facts.Scope, override, name string) (paths []string) {
	if override != "" {
		return []string{override}
	}
	homes := []string{s.Getenv("HELM_CONFIG_HOME")}
	if homes[0] == "" {
		homes = s.Files("${XDG_CONFIG_HOME:-~/.config}/helm:~/Library/Preferences/helm:${APPDATA:+${APPDATA}/helm}")
	}
	for _, home := range homes {
		paths = append(paths, filepath.Join(home, name))
	}
	return paths
}

// decode fills in what it can. A file that does not parse is helm's to complain about.
func decode(s *facts.Scope, path string, unmarshal func([]byte, any) error, into any) error {
	text, found, err := s.Read(path)
	if found && strings.TrimSpace(text) != "" && unmarshal([]byte(text), into) != nil {
		s.PassOver()
	}
	return err
}

func unmarshalYAML(text []byte, into any) error {
	return yaml.Load(text, into, yaml.WithV3Defaults(), yaml.WithUniqueKeys(false))
}

type repository struct {
	Name     string `yaml:"name"`
	Password string `yaml:"password"`
}

func repositories(s *facts.Scope) (all []repository, err error) {
	for _, path := range configFiles(s, s.Getenv("HELM_REPOSITORY_CONFIG"), "repositories.yaml") {
		var file struct {
			Repositories []repository `yaml:"repositories"`
		}
		err = errors.Join(err, decode(s, path, unmarshalYAML, &file))
		all = append(all, file.Repositories...)
	}
	return all, err
}

type registryLogin struct {
	IdentityToken string `json:"identitytoken"`
	Password      string `json:"password"`
	Auth          string `json:"auth"` // USER:PASSWORD in base64
}

// registryLogins includes Docker's, which helm falls back on.
func registryLogins(s *facts.Scope) (all []registryLogin, err error) {
	own := configFiles(s, s.Getenv("HELM_REGISTRY_CONFIG"), "registry/config.json")
	for _, path := range append(own, s.Files("${DOCKER_CONFIG:-~/.docker}/config.json")...) {
		var file struct {
			Auths map[string]registryLogin `json:"auths"`
		}
		err = errors.Join(err, decode(s, path, json.Unmarshal, &file))
		for _, host := range slices.Sorted(maps.Keys(file.Auths)) {
			all = append(all, file.Auths[host])
		}
	}
	return all, err
}

func repositoryCredentials(s *facts.Scope) (credentials []string, _ error) {
	repos, reposErr := repositories(s)
	for _, repo := range repos {
		credentials = append(credentials, repo.Password)
	}
	logins, loginsErr := registryLogins(s)
	for _, login := range logins {
		pair := kube.FromBase64(login.Auth)
		credentials = append(credentials, login.IdentityToken, login.Password, login.Auth, pair[strings.Index(pair, ":")+1:])
	}
	return credentials, errors.Join(reposErr, loginsErr)
}
