package az

import (
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/policy"
)

// deciding are the options whose values rules look at.
var deciding = []string{"--query", "--output", "--method", "--url", "--headers", "--action", "--mode", "--template-file"}

// hidden has a value if az would take from a file what decides the verdict.
func hidden(s *facts.Scope) ([]string, error) {
	var before *policy.Option
	for _, given := range s.Given() {
		// Only the first value of an option is sure to stay a value.
		isLoose := given.Option == before || given.Option.Arity == policy.Optional
		before = given.Option
		text, loaded := load(s, given.Value)
		if loaded && (slices.Contains(deciding, given.Option.Names[0]) || isLoose && mayBeOption(text)) {
			return facts.Of(true), nil
		}
	}
	for _, word := range s.Operands() {
		if _, loaded := load(s, word); loaded {
			return facts.Of(true), nil
		}
	}
	return nil, nil
}

// mayBeOption reports whether az could take a file's text for an option. Five dashes begin a key or a certificate.
func mayBeOption(text string) bool {
	return text == "" || strings.HasPrefix(text, "-") && !strings.HasPrefix(text, "-----")
}

// load reports whether az would put a file's text in the place of a word. The text is empty if it cannot be known.
func load(s *facts.Scope, word string) (text string, loaded bool) {
	name, ok := strings.CutPrefix(word, "@")
	if !ok || name == "" {
		return "", false
	}
	if !policy.IsInput(name) && !strings.HasPrefix(name, "~") && s.Stat(s.Opened(name)) == nil {
		return "", false
	}
	text, _, _ = s.ReadNamed(name)
	if strings.ContainsRune(text, 0) { // az reads UTF-16 too
		return "", true
	}
	return text, true
}
