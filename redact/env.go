package redact

import (
	"net/url"
	"slices"
	"strings"
)

// FromEnv returns the credentials in an environment: the values of variables
// with secret-looking names, and the passwords in URLs under any name.
func FromEnv(environ []string) []string {
	var found []string
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		values := urlPasswords(value)
		if SecretName(name) && !standsIn([]byte(value)) {
			values = append(values, value)
		}
		for _, v := range values {
			if credible(v) && !isPhrase(v) && !slices.Contains(found, v) {
				found = append(found, v)
			}
		}
	}
	return found
}

// urlPasswords returns the password of each URL in s, as written and decoded.
func urlPasswords(s string) (found []string) {
	for _, rest := range strings.Split(s, "://")[1:] {
		place := userinfoSecret([]byte(rest))
		if place.len() == 0 {
			continue
		}
		password := rest[place.from:place.to]
		found = append(found, password)
		if decoded, err := url.PathUnescape(password); err == nil {
			found = append(found, decoded)
		}
	}
	return found
}

// isPhrase reports whether v is a short word or number. A variable's name is
// only a guess, and masking such a value would damage ordinary text.
func isPhrase(v string) bool {
	return len(v) < 12 && (every(v, isLower) || every(v, isDigit))
}
