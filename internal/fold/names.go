package fold

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/cligate/cligate/internal/domain"
)

// nameParameters gives each parameter the names that it has as an option and in the tool. Both are its own, if they can be.
func (i intent) nameParameters() {
	for n := range i.Parameters {
		p := &i.Parameters[n]
		p.Option, p.Key = "--"+p.Name, p.Name
		if domain.CheckParameter(p.Name) == nil && isOptionName(p.Name) {
			continue
		}
		if first := i.parameter(p.Name); first.Key != p.Name { // it is listed twice
			*p = first
			continue
		}
		p.Key = i.freeKey(p.Name)
		if !isOptionName(p.Name) {
			p.Option = "--" + p.Key
		}
	}
}

// isOptionName reports whether a name means nothing in a command table.
func isOptionName(name string) bool {
	return name != "" && name[0] != '-' && !strings.ContainsFunc(name, func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !strings.ContainsRune("_.-", c)
	})
}

// freeKey makes a name that every client takes, and that no other parameter has.
func (i intent) freeKey(name string) string {
	const longest = 56 // with room for a number
	words := strings.FieldsFunc(strings.ReplaceAll(name, "α", "alpha"), func(c rune) bool {
		return c > unicode.MaxASCII || !unicode.IsLetter(c) && !unicode.IsDigit(c)
	})
	stem := strings.Join(words, "_")
	if stem == "" {
		stem = "parameter"
	}
	stem = stem[:min(len(stem), longest)]
	key := stem
	for n := 2; slices.ContainsFunc(i.Parameters, func(p parameter) bool { return p.Name == key || p.Key == key }); n++ {
		key = fmt.Sprint(stem, "_", n)
	}
	return key
}
