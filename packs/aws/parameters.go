package aws

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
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
	if name != "-" && policy.IsInput(name) {
		text, _ := s.Input()
		return text, nil
	}
	if strings.HasPrefix(name, "~") || strings.ContainsAny(name, "$%") {
		return "", fmt.Errorf("aws expands the name %s itself", name)
	}
	path := s.Resolved(name)
	if !s.Holds(path) {
		return "", fmt.Errorf("%s is not in the workspace", name)
	}
	text, found, err := s.Read(path)
	if err == nil && !found && s.Stat(path) != nil {
		err = fmt.Errorf("%s is not a plain file", name)
	}
	return text, err
}

func loadAll(s *facts.Scope, words []string) (texts []string, err error) {
	for _, word := range words {
		text, loadErr := load(s, word)
		texts = append(texts, text)
		err = errors.Join(err, loadErr)
	}
	return texts, err
}

func input(s *facts.Scope) ([]string, error) {
	return loadAll(s, append(s.Option("--cli-input-json"), s.Option("--cli-input-yaml")...))
}

// loaded gives the value of every option, with the files that shorthand names by KEY@=file://NAME.
func loaded(s *facts.Scope) ([]string, error) {
	words := s.OptionValues()
	for _, word := range s.OptionValues() {
		structure, _ := parseShorthand(word) // aws sends nothing if it is broken
		for _, part := range structure.all() {
			if _, isFile := fileIn(part.text); isFile {
				words = append(words, part.text)
			}
		}
	}
	return loadAll(s, words)
}

// inputFor returns what the --cli-input document has in place of an option, or the zero value.
func inputFor(s *facts.Scope, option string) (value, error) {
	texts, err := input(s)
	if err != nil || len(texts) == 0 {
		return value{}, err
	}
	document, err := parseDocument(texts[len(texts)-1])
	return document.at(strings.ReplaceAll(option, "-", "")), err
}

// forward returns --name=value for those of some options that the call gives, itself or in its document.
func forward(s *facts.Scope, options ...string) (args []string, _ error) {
	for _, option := range options {
		fallback, err := inputFor(s, option)
		if err != nil {
			return nil, err
		}
		if text := cmp.Or(s.Last(option), fallback.text); text != "" {
			args = append(args, option+"="+text)
		}
	}
	return args, nil
}

// parseDocument reads JSON or YAML.
func parseDocument(text string) (value, error) {
	documents, err := policy.Documents(text)
	if err != nil { // its message may quote the text
		return value{}, errors.New("a document is not valid JSON or YAML")
	}
	if len(documents) == 0 {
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
	text = strings.TrimSpace(text)
	if lists.HasPrefix(text, "{", "[") {
		return parseJSON(text)
	}
	return parseShorthand(text)
}

// structureOf returns what the call gives for such an option, itself or in its document, or the zero value.
func structureOf(s *facts.Scope, option string) (value, error) {
	texts, err := loadAll(s, s.Option(option))
	if len(texts) == 0 {
		return inputFor(s, option)
	}
	var list value
	for _, text := range texts {
		item, parseErr := parseStructure(text)
		list.items = append(list.items, item)
		err = errors.Join(err, parseErr)
	}
	return list, err
}
