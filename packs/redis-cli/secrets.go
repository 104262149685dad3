package rediscli

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/redact"
)

// isSecret reports whether a key's or a field's name says that its value is a secret. A key's parts may be
// ids, which say nothing, and plurals that gather secrets, as in tokens:github.
func isSecret(name string) bool {
	parts := slices.DeleteFunc(strings.Split(name, ":"), func(part string) bool { return strings.ContainsAny(part, "0123456789") })
	return redact.SecretName(name) || redact.SecretName(strings.ReplaceAll(strings.Join(parts, ":"), "s:", ":"))
}

func onlySecret(names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !isSecret(name) })
}

func secretNames(s *facts.Scope) ([]string, error) { return onlySecret(s.Operands()), nil }

// passwordSettings gives the operands of CONFIG GET that may match a password. From a class or an escape on,
// a pattern is taken to match anything.
func passwordSettings(s *facts.Scope) ([]string, error) {
	passwords := []string{"requirepass", "masterauth", "primaryauth", "tls-key-file-pass", "tls-client-key-file-pass", "sentinel-pass"}
	return slices.DeleteFunc(s.Operands(), func(pattern string) bool {
		if at := strings.IndexAny(pattern, "[\\\x00"); at >= 0 {
			pattern = pattern[:at] + "*"
		}
		return !slices.ContainsFunc(passwords, func(setting string) bool {
			matches, _ := path.Match(strings.ToLower(pattern), setting) // nothing is left that could be malformed
			return matches
		})
	}), nil
}

// secretValues picks from a hash's fields and values, in turn.
func secretValues(key string, pairs []string) (values []string) {
	all := isSecret(key)
	for pair := range slices.Chunk(pairs, 2) {
		if len(pair) == 2 && (all || isSecret(pair[0])) {
			values = append(values, pair[1])
		}
	}
	return values
}

// typedSecrets gives the passwords in the call, and the values that it puts under secret-looking names.
func typedSecrets(s *facts.Scope) (values []string, err error) {
	for _, url := range s.Option("-u") {
		if m := regexp.MustCompile(`://(?:[^:@]*:)?([^@]*)@`).FindStringSubmatch(url); m != nil {
			values = append(values, m[1])
		}
	}
	all, _ := sent(s)
	for _, c := range all {
		values = append(values, c.typedSecrets()...)
	}
	return values, nil
}

func (c command) typedSecrets() (values []string) {
	switch name, last := c.name(), c[len(c)-1]; {
	case len(c) < 2:
	case name == "auth", (name == "setex" || name == "psetex") && isSecret(c[1]):
		values = append(values, last)
	case name == "acl":
		for _, rule := range c[1:] {
			if strings.IndexAny(rule, "><#!") == 0 {
				values = append(values, rule[1:])
			}
		}
	case name == "hello" || name == "migrate":
		if at := slices.IndexFunc(c, func(word string) bool { return strings.HasPrefix(strings.ToLower(word), "auth") }); at >= 0 {
			values = append(values, c[at+1:min(at+3, len(c))]...)
		}
	case name == "hset" || name == "hmset" || name == "hsetnx":
		values = secretValues(c[1], c[2:])
	case name == "config" || name == "xadd" || name == "sentinel" || strings.Contains(name, "set"):
		for i, word := range c[1 : len(c)-1] {
			if isSecret(word) {
				values = append(values, c[i+2])
			}
		}
	}
	return values
}
