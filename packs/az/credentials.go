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
func credentials(s *facts.Scope) (values []string, err error) {
	read := func(name string, into any) {
		text, _, readErr := s.Read(filepath.Join(folder(s), name))
		_ = json.Unmarshal([]byte(text), into) // a login may be writing it
		err = errors.Join(err, readErr)
	}
	var tokens map[string]map[string]struct{ Secret string }
	read("msal_token_cache.json", &tokens)
	for _, kind := range tokens {
		for _, token := range kind {
			values = append(values, token.Secret)
		}
	}
	slices.Sort(values)
	var principals []struct {
		Secret    string `json:"client_secret"`
		Assertion string `json:"client_assertion"`
	}
	read("service_principal_entries.json", &principals)
	for _, principal := range principals {
		values = append(values, principal.Secret, principal.Assertion)
	}
	config, readErr := readSettings(s, folder(s))
	values = append(values, config["storage"]["key"], config["storage"]["sas_token"], config["batch"]["access_key"], config["batchai"]["storage_key"])
	for _, connection := range []string{config["storage"]["connection_string"], config["appconfig"]["connection_string"],
		config["defaults"]["appconfig_connection_string"], s.Getenv("AZURE_STORAGE_CONNECTION_STRING")} {
		values = append(values, secretsOf(connection)...)
	}
	return values, errors.Join(err, readErr)
}

func secretsOf(connection string) []string {
	return []string{fieldOf(connection, "AccountKey"), fieldOf(connection, "SharedAccessSignature"), fieldOf(connection, "SharedAccessKey"), fieldOf(connection, "Secret")}
}

// typedSecrets gives the values of secret options under any of their names, and the secrets among values such as DB_PASSWORD=x.
func typedSecrets(s *facts.Scope) (secrets []string, _ error) {
	for _, given := range s.Given() {
		name := given.Option.Names[0]
		_, value, isPair := strings.Cut(given.Value, "=")
		switch {
		case isPair && (name == "--secrets" || name == "--secure-environment-variables" || name == "--settings" && s.Is("** connection-string set")):
			secrets = append(secrets, value)
		case redact.PlainlySecret(name), name == "--value" && s.Is("{keyvault,lab} secret set", "** shared-key update"):
			secrets = append(secrets, given.Value)
		default:
			secrets = slices.Concat(secrets, redact.FromEnv([]string{given.Value}), secretsOf(given.Value))
		}
	}
	return secrets, nil
}
