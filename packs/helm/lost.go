package helm

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/kubectl"
	"github.com/cligate/cligate/redact"
)

// A setting is one value of a release.
type setting struct {
	key, value string // as --set writes them; the value of null is empty
	name       string // of a list's item such as {name: DB_PASSWORD, value: ...}
}

// lost warns of the stored secrets that an upgrade would drop. It is asked before approval, so never of another server.
func lost(s *facts.Scope) ([]string, error) {
	const mayReset = "May RESET stored passwords: without --reset-then-reuse-values, all that it leaves out is dropped."
	given, err := givenSettings(s)
	reuses := s.Last("--reuse-values")+s.Last("--reset-then-reuse-values") != "" || len(given) == 0 && err == nil
	reuses = reuses && s.Last("--reset-values") == ""
	var present []setting
	if err == nil {
		present, err = storedSecrets(s)
	}
	if err != nil && reuses {
		return nil, nil
	} else if err != nil { // the warning says that much
		return []string{mayReset}, nil
	}
	var names []string
	for _, secret := range present {
		if !secret.survives(given, reuses) {
			names = append(names, secret.title())
		}
	}
	switch {
	case names == nil:
		return nil, nil
	case reuses:
		return []string{"DROPS the stored " + strings.Join(names, ", ") + "."}, nil
	}
	return []string{"RESETS the stored " + strings.Join(names, ", ") + ". --reset-then-reuse-values keeps what is left out."}, nil
}

func (v setting) title() string {
	if v.name != "" {
		return v.name
	}
	return v.key
}

// survives reports whether a stored setting has a value after the upgrade. A list that is given replaces the whole.
// A null counts as a removal, though Helm 4.2 passes over one under --reuse-values.
func (v setting) survives(given []setting, reuses bool) bool {
	list, _, inList := strings.Cut(v.key, "[")
	for _, g := range given {
		switch {
		case g.value != "" && g.title() == v.title(), v.name != "" && g.value == v.name:
			return true
		case g.value == "" && strings.HasPrefix(list+".", g.key+"."), inList && strings.HasPrefix(g.key, list+"["):
			reuses = false
		}
	}
	return reuses
}

// storedSecrets returns the release's own values that have a secret's name or shape, or that it keeps in a Secret.
func storedSecrets(s *facts.Scope) ([]setting, error) {
	if redirections(s) != nil {
		return nil, errors.New("the release is on another server")
	}
	output, answered, err := ask(s, "get", "values", "--output=json")
	if !answered { // there is no such release yet
		return nil, err
	}
	stored, err := settingsIn(output)
	if len(stored) == 0 {
		return nil, err
	}
	kept, err := secrets(s)
	masks := redact.New()
	return slices.DeleteFunc(stored, func(v setting) bool {
		label := v.title()[strings.LastIndex(v.title(), ".")+1:]
		line := label + "=" + v.value
		secret := redact.PlainlySecret(label) || masks.String(line) != line || len(v.value) >= minSecret && slices.Contains(kept, v.value)
		return !secret || slices.Contains([]string{"", "true", "false"}, v.value)
	}), err
}

func givenSettings(s *facts.Scope) (all []setting, err error) {
	for _, path := range s.Fields("--values") {
		text, found, err := s.ReadNamed(path)
		some, invalid := settingsIn(text)
		if !found || err != nil || invalid != nil {
			return nil, errors.New("a file of values cannot be read")
		}
		all = append(all, some...)
	}
	for _, list := range slices.Concat(s.Option("--set"), s.Option("--set-string"), s.Option("--set-file")) {
		for pair := range strings.SplitSeq(list, ",") {
			all = append(all, settingOf(pair))
		}
	}
	for _, pair := range s.Option("--set-literal") {
		all = append(all, settingOf(pair))
	}
	for _, pair := range s.Option("--set-json") {
		if key, value, _ := strings.Cut(pair, "="); !strings.HasPrefix(pair, "{") {
			pair = fmt.Sprintf("{%q: %s}", key, value)
		}
		some, err := settingsIn(pair)
		if err != nil {
			return nil, err
		}
		all = append(all, some...)
	}
	return all, nil
}

func settingOf(pair string) setting {
	key, value, _ := strings.Cut(pair, "=")
	if value == "null" {
		value = ""
	}
	return setting{key: strings.ReplaceAll(key, `\`, ""), value: value}
}

func settingsIn(text string) (all []setting, err error) {
	documents, err := kubectl.Documents(text)
	for _, document := range documents {
		all = append(all, flatten("", map[string]any(document))...)
	}
	return all, err
}

func flatten(key string, value any) (all []setting) {
	switch value := value.(type) {
	case map[string]any:
		if name, _ := value["name"].(string); name != "" && strings.HasSuffix(key, "]") && value["value"] != nil {
			return []setting{{key, strings.Join(kubectl.Scalars(value["value"]), ""), name}}
		}
		for _, field := range slices.Sorted(maps.Keys(value)) {
			all = append(all, flatten(strings.TrimPrefix(key+"."+field, "."), value[field])...)
		}
		return all
	case []any:
		for i, item := range value {
			all = append(all, flatten(fmt.Sprintf("%s[%d]", key, i), item)...)
		}
		if len(value) > 0 {
			return all
		}
	}
	return []setting{{key: key, value: strings.Join(kubectl.Scalars(value), "")}}
}
