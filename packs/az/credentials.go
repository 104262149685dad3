package az

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/redact"
)

// credentials gives the tokens and secrets of every login, and the keys in the config.
func credentials(s *facts.Scope) ([]string, error) {
	tokens, tokensErr := cachedTokens(s)
	secrets, secretsErr := principalSecrets(s)
	keys, keysErr := configuredKeys(s)
	return slices.Concat(tokens, secrets, keys), errors.Join(tokensErr, secretsErr, keysErr)
}

// readLogins decodes a file in az's folder as far as it can, since a login may be writing it.
func readLogins[T any](s *facts.Scope, name string) (logins T, err error) {
	text, _, err := s.Read(filepath.Join(folder(s), name))
	_ = json.Unmarshal([]byte(text), &logins)
	return logins, err
}

func cachedTokens(s *facts.Scope) (values []string, err error) {
	type token struct{ Secret string }
	kinds, err := readLogins[map[string]map[string]token](s, "msal_token_cache.json")
	for _, tokens := range kinds {
		for _, t := range tokens {
			values = append(values, t.Secret)
		}
	}
	slices.Sort(values)
	return values, err
}

func principalSecrets(s *facts.Scope) (values []string, err error) {
	type principal struct {
		Secret    string `json:"client_secret"`
		Assertion string `json:"client_assertion"`
	}
	principals, err := readLogins[[]principal](s, "service_principal_entries.json")
	for _, p := range principals {
		values = append(values, p.Secret, p.Assertion)
	}
	return values, err
}

func configuredKeys(s *facts.Scope) ([]string, error) {
	config, err := readSettings(s, folder(s))
	keys := []string{
		config["storage"]["key"], config["storage"]["sas_token"], config["batch"]["access_key"], config["batchai"]["storage_key"],
	}
	for _, connection := range []string{
		config["storage"]["connection_string"],
		config["appconfig"]["connection_string"],
		config["defaults"]["appconfig_connection_string"],
		s.Getenv("AZURE_STORAGE_CONNECTION_STRING"),
	} {
		keys = append(keys, secretsOf(connection)...)
	}
	return keys, err
}

func secretsOf(connection string) (secrets []string) {
	for _, name := range []string{"AccountKey", "SharedAccessSignature", "SharedAccessKey", "Secret"} {
		secrets = append(secrets, fieldOf(connection, name))
	}
	return secrets
}

// typedSecrets gives the values of secret options under any of their names, and the secrets among values such as DB_PASSWORD=x.
func typedSecrets(s *facts.Scope) (secrets []string, _ error) {
	for _, given := range s.Given() {
		name := given.Option.Names[0]
		_, value, isPair := strings.Cut(given.Value, "=")
		switch {
		case isPair && takesSecretPairs(s, name):
			secrets = append(secrets, value)
		case redact.PlainlySecret(name), name == "--value" && s.Is("{keyvault,lab} secret set", "** shared-key update"):
			secrets = append(secrets, given.Value)
		default:
			secrets = slices.Concat(secrets, redact.FromEnv([]string{given.Value}), secretsOf(given.Value))
		}
	}
	return secrets, nil
}

// takesSecretPairs reports whether each NAME=VALUE of an option has a secret, whatever its name.
func takesSecretPairs(s *facts.Scope, option string) bool {
	if option == "--settings" {
		return s.Is("** connection-string set")
	}
	return option == "--secrets" || option == "--secure-environment-variables"
}
