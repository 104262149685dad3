package helm

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/kube"
	"github.com/cligate/cligate/redact"
)

// A setting is one value of a release.
type setting struct {
	key, value string // as --set writes them; the value of null is empty
	name       string // of a list's item such as {name: DB_PASSWORD, value: ...}
}

// lost warns of the stored secrets that an upgrade would drop. The release is nil if it could not be read.
func lost(s *facts.Scope, stored *release) []string {
	given, err := givenSettings(s)
	reuses := reusesValues(s, len(given) > 0 || err != nil)
	if err != nil || stored == nil {
		if reuses {
			return nil
		}
		return []string{"May RESET stored passwords: without --reset-then-reuse-values, all that it leaves out is dropped."}
	}
	var names []string
	for _, secret := range stored.secrets() {
		if !secret.survives(given, reuses) {
			names = append(names, secret.title())
		}
	}
	switch {
	case names == nil:
		return nil
	case reuses:
		return []string{"DROPS the stored " + strings.Join(names, ", ") + "."}
	}
	return []string{"RESETS the stored " + strings.Join(names, ", ") + ". --reset-then-reuse-values keeps what is left out."}
}

// reusesValues reports whether an upgrade starts from the stored values.
func reusesValues(s *facts.Scope, givesAny bool) bool {
	askedTo := s.Last("--reuse-values") != "" || s.Last("--reset-then-reuse-values") != ""
	return s.Last("--reset-values") == "" && (askedTo || !givesAny)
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

// secrets returns the release's own values that have a secret's name or shape, or that it keeps in a Secret.
func (r *release) secrets() []setting {
	stored, kept := flatten("", r.Values), secretsIn(r.Manifest)
	for _, hook := range r.Hooks {
		kept = append(kept, secretsIn(hook.Manifest)...)
	}
	masks := redact.New()
	return slices.DeleteFunc(stored, func(v setting) bool {
		label := v.title()[strings.LastIndex(v.title(), ".")+1:]
		line := label + "=" + v.value
		inSecret := len(v.value) >= minSecret && slices.Contains(kept, v.value)
		secret := redact.PlainlySecret(label) || masks.String(line) != line || inSecret
		return !secret || slices.Contains([]string{"", "true", "false"}, v.value)
	})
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
		if !strings.HasPrefix(pair, "{") { // it is KEY=JSON, and not a whole object
			key, value, _ := strings.Cut(pair, "=")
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
	documents, err := kube.Documents(text)
	for _, document := range documents {
		all = append(all, flatten("", map[string]any(document))...)
	}
	return all, err
}

func flatten(key string, value any) (all []setting) {
	switch value := value.(type) {
	case map[string]any:
		if name, _ := value["name"].(string); name != "" && strings.HasSuffix(key, "]") && value["value"] != nil {
			return []setting{{key, strings.Join(kube.Scalars(value["value"]), ""), name}}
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
	return []setting{{key: key, value: strings.Join(kube.Scalars(value), "")}}
}
