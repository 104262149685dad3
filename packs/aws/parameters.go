package aws

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/policy"
)

// fileIn returns the name in file://NAME or fileb://NAME.
func fileIn(word string) (name string, ok bool) {
	scheme, name, ok := strings.Cut(word, "://")
	return name, ok && (scheme == "file" || scheme == "fileb")
}

// load returns what aws makes of an option's value: the value itself, or the text of the file that it names.
// Only the workspace's plain files are read. Any other could hold anything by the time that aws opens it.
func load(s *facts.Scope, word string) (string, error) {
	name, isFile := fileIn(word)
	if !isFile {
		return word, nil
	}
	if strings.HasPrefix(name, "~") || strings.ContainsAny(name, "$%") {
		return "", fmt.Errorf("aws expands the name %s itself", name)
	}
	path := name
	if !filepath.IsAbs(name) {
		path = s.Dir + string(filepath.Separator) + name // not cleaned, since link/.. is not where it seems to be
	}
	s.Watch(path)
	if real, err := filepath.EvalSymlinks(path); err == nil {
		path = real
	}
	if !(policy.World{Workspace: s.Workspace(), Home: s.Home()}).Holds(filepath.Clean(path)) {
		return "", fmt.Errorf("%s is not in the workspace", name)
	}
	text, found, err := s.Read(path)
	if err == nil && !found && s.Stat(path) != nil {
		err = fmt.Errorf("%s is not a plain file", name)
	}
	return text, err
}

func input(s *facts.Scope) (texts []string, err error) {
	for _, word := range append(s.Option("--cli-input-json"), s.Option("--cli-input-yaml")...) {
		text, loadErr := load(s, word)
		texts, err = append(texts, text), errors.Join(err, loadErr)
	}
	return texts, err
}

// parseDocument reads JSON or YAML.
func parseDocument(text string) (value, error) {
	documents, err := policy.Documents(text)
	if err != nil { // its message may quote the text
		return value{}, errors.New("a document is not valid JSON or YAML")
	} else if len(documents) == 0 {
		return value{}, nil
	}
	plain, err := json.Marshal(documents[0])
	if err != nil {
		return value{}, err
	}
	return parseJSON(string(plain))
}

// parseStructure reads the value of an option that takes a list, a map or a structure.
func parseStructure(text string) (value, error) {
	if text = strings.TrimSpace(text); strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[") {
		return parseJSON(text)
	}
	return parseShorthand(text)
}
