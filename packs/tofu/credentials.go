package tofu

import (
	"cmp"
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
)

func credentials(s *facts.Scope) (values []string, failure error) {
	for _, path := range cliConfigFiles(s) {
		text, _, err := s.Read(path)
		failure = cmp.Or(failure, err)
		values = append(values, valuesUnder(text, isSecretSetting)...)
		if filepath.Ext(path) == ".json" && text != "" && !json.Valid([]byte(text)) {
			s.PassOver()
		}
	}
	values = append(values, valuesUnder(s.Getenv("TF_ENCRYPTION"), isSecretSetting)...)

	saved, err := savedBackend(s)
	if err != nil {
		s.PassOver()
	}
	for _, name := range saved.names() {
		if isSecretSetting(name) {
			values = append(values, saved.settings[name]...)
		}
	}

	for _, path := range s.Files("${AWS_SHARED_CREDENTIALS_FILE:-~/.aws/credentials}") {
		text, _, err := s.Read(path)
		failure = cmp.Or(failure, err)
		profiles := facts.INI(text)
		for _, name := range slices.Sorted(maps.Keys(profiles)) {
			values = append(values, profiles[name]["aws_secret_access_key"], profiles[name]["aws_session_token"])
		}
	}
	return values, failure
}

func isSecretSetting(name string) bool {
	return lists.HasSuffix(name, "token", "password", "passphrase", "secret", "http_auth", "key_pem",
		"access_key", "secret_key", "customer_key", "encryption_key", "client_key")
}

// cliConfigFiles returns every file that either CLI may take its own settings and logins from.
func cliConfigFiles(s *facts.Scope) []string {
	paths := []string{s.Getenv("TF_CLI_CONFIG_FILE"), s.Getenv("TERRAFORM_CONFIG")}
	paths = append(paths, s.Files("~/.terraformrc:~/.tofurc:${XDG_CONFIG_HOME:-~/.config}/opentofu/tofurc")...)
	folders := s.Files("~/.terraform.d:${XDG_CONFIG_HOME:-~/.config}/opentofu")
	if appData := s.Getenv("APPDATA"); appData != "" {
		paths = append(paths, filepath.Join(appData, "terraform.rc"), filepath.Join(appData, "tofu.rc"))
		folders = append(folders, filepath.Join(appData, "terraform.d"))
	}
	for _, folder := range folders {
		paths = append(paths, glob(s, folder, "*.tfrc", "*.tfrc.json")...)
	}
	return paths
}

// savedToken returns the token that `login` has saved for a host, or "".
func savedToken(s *facts.Scope, host string) string {
	for _, path := range cliConfigFiles(s) {
		text, _, _ := s.Read(path)
		var config struct {
			Credentials map[string]struct{ Token string }
		}
		if json.Unmarshal([]byte(text), &config) == nil && config.Credentials[host].Token != "" {
			return config.Credentials[host].Token
		}
	}
	return ""
}

func tokenFor(s *facts.Scope, host string) string {
	token, _ := s.LookupEnv("TF_TOKEN_" + strings.NewReplacer(".", "_", "-", "__").Replace(host))
	return cmp.Or(token, savedToken(s, host))
}
