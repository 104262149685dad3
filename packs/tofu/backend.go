package tofu

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// A backend is where the state is kept. With no kind, none is set up, and the state is a local file.
type backend struct {
	kind     string
	settings settings
	extras   []string // the keys of init's record that are not known here
}

// settings has each setting's value, or a list's values. A nested one is BLOCK.NAME.
type settings map[string][]string

func (b backend) get(name string) string { return strings.Join(b.settings[name], ",") }

func (b backend) names() []string { return slices.Sorted(maps.Keys(b.settings)) }

// add takes a value as a decoder gives it.
func (s settings) add(name string, value any) {
	switch value := value.(type) {
	case nil:
	case map[string]any:
		for key, inner := range value {
			s.add(strings.TrimPrefix(name+"."+key, "."), inner)
		}
	case []any:
		for _, inner := range value {
			s.add(name, inner)
		}
	default:
		s[name] = append(s[name], fmt.Sprint(value))
	}
}

// savedBackend returns what init saved. It is decoded as the CLI does it, since the agent can write it too.
func savedBackend(s *facts.Scope) (backend, error) {
	text, _, err := s.Read(dataFile(s, "terraform.tfstate"))
	if text == "" {
		return backend{}, err
	}
	var record struct {
		Backend struct {
			Type   string
			Config json.RawMessage
		}
	}
	var top, inner map[string]json.RawMessage
	var config any
	err = errors.Join(json.Unmarshal([]byte(text), &record), json.Unmarshal([]byte(text), &top))
	if err == nil && record.Backend.Config != nil {
		err = errors.Join(json.Unmarshal(record.Backend.Config, &config), json.Unmarshal(top["backend"], &inner))
	}
	if err != nil {
		return backend{}, errors.New("the backend that init saved cannot be read")
	}
	b := backend{kind: record.Backend.Type, settings: settings{}}
	b.settings.add("", config)
	b.extras = append(
		keysBeside(top, "version", "terraform_version", "serial", "lineage", "modules", "backend"),
		keysBeside(inner, "type", "config", "hash")...)
	return b, nil
}

func keysBeside(object map[string]json.RawMessage, known ...string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(object)), func(key string) bool { return slices.Contains(known, key) })
}

func localBackendPaths(s *facts.Scope) ([]string, error) {
	b, err := savedBackend(s)
	if b.kind != "local" {
		return nil, err
	}
	return []string{b.get("path"), b.get("workspace_dir")}, nil
}

func hostedBackend(s *facts.Scope) ([]string, error) {
	root, err := rootModule(s)
	hosted := len(root.settings("cloud")) > 0
	for _, block := range root.settings("backend", "type") {
		hosted = hosted || block.Labels[0] == "remote"
	}
	return facts.Of(hosted), err
}
