package tofu

import (
	"cmp"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

func target(s *facts.Scope) ([]string, error) {
	name, err := workspace(s)
	if err != nil {
		return nil, err
	}
	b, err := savedBackend(s)
	if err != nil {
		return nil, err
	}
	return []string{"workspace=" + name, "backend=" + b.String()}, nil
}

const placeSettings = `hostname organization storage_account_name container_name bucket prefix key path
	namespace secret_suffix schema_name address`

func (b backend) String() string {
	var place []string
	for name := range strings.FieldsSeq(placeSettings) {
		if value := b.get(name); value != "" {
			place = append(place, withoutLogin(value))
		}
	}
	return strings.TrimSuffix(cmp.Or(b.kind, "local")+":"+strings.Join(place, "/"), ":")
}

// withoutLogin takes the user, the password and the query out of an address.
func withoutLogin(address string) string {
	if scheme, rest, ok := strings.Cut(address, "//"); ok {
		address = scheme + "//" + rest[strings.LastIndex(topOf(rest), "@")+1:]
	}
	address, _, _ = strings.Cut(address, "?")
	return address
}

func topOf(path string) string {
	top, _, _ := strings.Cut(path, "/")
	return top
}
