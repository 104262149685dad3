package gcloud

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/redact"
)

// credentials gives the secrets of every login, and those that any configuration holds or points to.
// gcloud keeps a copy of each login of credentials.db under legacy_credentials.
func credentials(s *facts.Scope) (values []string, err error) {
	read := func(file string) string {
		text, _, readErr := s.Read(file)
		err = errors.Join(err, readErr)
		return text
	}
	logins := append(s.Glob(folder(s), "legacy_credentials/*/adc.json"), filepath.Join(folder(s), "application_default_credentials.json"),
		s.Getenv("GOOGLE_APPLICATION_CREDENTIALS"), s.Getenv("CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE"))
	tokens := []string{s.Getenv("CLOUDSDK_AUTH_ACCESS_TOKEN_FILE")}
	for _, file := range s.Glob(folder(s), "configurations/config_*") {
		properties := parseProperties(read(file))
		logins = append(logins, properties["auth/credential_file_override"])
		tokens = append(tokens, properties["auth/access_token_file"])
		values = append(values, properties["proxy/password"], properties["core/api_key"], properties["storage/gs_xml_secret_access_key"])
	}
	for _, file := range tokens {
		values = append(values, strings.TrimSpace(read(file)))
	}
	for _, file := range logins {
		values = append(values, secretsOfLogin(read(file))...)
	}
	return values, err
}

type login struct {
	RefreshToken string `json:"refresh_token"`
	ClientSecret string `json:"client_secret"`
	PrivateKey   string `json:"private_key"`
	Source       *login `json:"source_credentials"` // of one that impersonates
}

func secretsOfLogin(text string) (values []string) {
	var first login
	_ = json.Unmarshal([]byte(text), &first) // a login may be writing it
	for l := &first; l != nil; l = l.Source {
		values = append(values, l.RefreshToken, l.ClientSecret, l.PrivateKey)
	}
	if first.PrivateKey != "" { // as `artifacts print-settings` puts it in a password
		values = append(values, base64.StdEncoding.EncodeToString([]byte(text)))
	}
	return values
}

// typedSecrets gives the secrets in values such as A=1,DB_PASSWORD=x, and the value of a secret property.
func typedSecrets(s *facts.Scope) (secrets []string, _ error) {
	if s.Is("config set") {
		return redact.FromEnv([]string{strings.Join(s.Operands(), "=")}), nil
	}
	for _, value := range s.OptionValues() {
		secrets = append(secrets, redact.FromEnv(splitList(value))...)
	}
	return secrets, nil
}

// splitList cuts at commas, or at what stands between two carets at the start.
func splitList(value string) []string {
	if parts := strings.SplitN(value, "^", 3); len(parts) == 3 && parts[0] == "" && parts[1] != "" {
		return strings.Split(parts[2], parts[1])
	}
	return strings.Split(value, ",")
}
