package intellia

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
	"github.com/cligate/cligate/policy"
)

// credentials reads the file in three ways, since its format is not stated.
func credentials(s *facts.Scope) ([]string, error) {
	found := []string{s.Getenv("INTELLIA_API_KEY"), s.Getenv("INTELLIA_TOKEN")}
	for _, path := range s.Files("~/.intellia/credentials") {
		text, _, err := s.Read(path)
		if err != nil {
			return found, err
		}
		found = slices.Concat(found, inYAML(text), inINI(text), longWords(text))
	}
	return lists.Distinct(found), nil
}

func namesSecret(key string) bool {
	return lists.HasPart(strings.ToLower(key), "key", "token", "secret", "pass")
}

// inYAML covers JSON too.
func inYAML(text string) []string {
	documents, _ := policy.Documents(text) // it may well be in another format
	return underSecretKeys("", documents)
}

func underSecretKeys(key string, value any) (found []string) {
	switch value := value.(type) {
	case string:
		if namesSecret(key) {
			return []string{value}
		}
	case []any:
		for _, item := range value {
			found = append(found, underSecretKeys("", item)...)
		}
	case map[string]any:
		for key, item := range value {
			found = append(found, underSecretKeys(key, item)...)
		}
	}
	return found
}

// inINI takes the first word of a value, which covers TOML and env files too.
func inINI(text string) (found []string) {
	punctuation := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`"',{}`, r) }
	for _, section := range facts.INI(text) {
		for key, value := range section {
			if words := strings.FieldsFunc(value, punctuation); namesSecret(key) && len(words) > 0 {
				found = append(found, words[0])
			}
		}
	}
	return found
}

// longWords returns each word that is long enough for a token and has a digit, unless it is plainly something else.
func longWords(text string) []string {
	const (
		address    = `[a-z]+://\S+`
		publicLine = `(?im)^\W*\w*(org|name|mail|user|expir)\w*\W*[:=].*$`
		key        = `(?m)^[\s"]*[\w-]+"?\s*(:|=\s*([^=\s]))` // what follows the = tells it from the padding of base64
		word       = `[A-Za-z0-9_.+/~-]{20,}=*`
	)
	text = regexp.MustCompile(address).ReplaceAllString(text, "")
	text = regexp.MustCompile(publicLine).ReplaceAllString(text, "")
	text = regexp.MustCompile(key).ReplaceAllString(text, "$2")
	words := regexp.MustCompile(word).FindAllString(text, -1)
	return slices.DeleteFunc(words, func(word string) bool { return !strings.ContainsAny(word, "0123456789") })
}
