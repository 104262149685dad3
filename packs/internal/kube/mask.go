package kube

import (
	"strings"

	"github.com/cligate/cligate/redact"
)

// A Masker masks the secrets in a text.
type Masker func(string) string

// Knowing returns a Masker that also masks what the Secrets among some objects hold, wherever it stands.
func (m Masker) Knowing(objects ...Object) Masker {
	memory := redact.NewMemory()
	for _, o := range objects {
		for _, value := range o.SecretValues() {
			memory.Add(value)
		}
	}
	return func(text string) string { return memory.String(m(text)) }
}

// Object returns a copy of an object with its secrets masked.
func (m Masker) Object(o Object) Object {
	masked := Object{}
	for key, value := range o {
		masked[key] = m.At(o.ID(), Path{key}, value)
	}
	return masked
}

// At masks a value that stands at a path in an object.
func (m Masker) At(id ID, path Path, value any) any {
	mapping, isMapping := value.(map[string]any)
	inSecret := id.Is("Secret") && (path.Under("data") || path.Under("stringData") || path.Under("metadata", "annotations"))
	switch {
	case value == nil:
		return nil
	case isMapping && (inSecret || path.Under("metadata") && len(path) < 3):
		masked := map[string]any{}
		for key, field := range mapping {
			masked[key] = m.At(id, path.with(key), field)
		}
		return masked
	case inSecret:
		return redact.Mask
	}
	label := path[len(path)-1]
	if label == "value" && len(path) > 2 { // as in a list of variables
		label = path[len(path)-2]
	}
	return m.Value(label, value)
}

// Value masks as little of a value as it can. Label is the name that it stands under.
func (m Masker) Value(label string, value any) any {
	if m.leaves(label, value) {
		return value
	}
	var masked any
	switch value := value.(type) {
	case map[string]any:
		fields := map[string]any{}
		for key, field := range value {
			if name := itemName(value); key == "value" && name != "" {
				fields[key] = m.Value(name, field)
			} else {
				fields[key] = m.Value(key, field)
			}
		}
		masked = fields
	case []any:
		items := []any{}
		for _, item := range value {
			items = append(items, m.Value(label, item))
		}
		masked = items
	case string:
		masked = m(value)
	}
	if !Masked(masked) || !m.leaves(label, masked) { // only its label, or the word before it, gives it away
		return redact.Mask
	}
	return masked
}

func (m Masker) leaves(label string, value any) bool {
	text := JSON(append(pairsIn(value), map[string]any{label: value}))
	return m(text) == text
}

// pairsIn puts each variable's or header's value under its name, where a label counts for most.
func pairsIn(value any) (pairs []any) {
	switch value := value.(type) {
	case map[string]any:
		if name := itemName(value); name != "" && value["value"] != nil {
			pairs = append(pairs, map[string]any{name: value["value"]})
		}
		for _, field := range value {
			pairs = append(pairs, pairsIn(field)...)
		}
	case []any:
		for _, item := range value {
			pairs = append(pairs, pairsIn(item)...)
		}
	}
	return pairs
}

// Masked reports whether a value holds a mask.
func Masked(value any) bool { return strings.Contains(JSON(value), redact.Mask) }

// Unmasked returns a masked object without the fields that hold a mask.
func (o Object) Unmasked() Object {
	rest := Object{}
	for key, value := range o {
		mapping, isMapping := value.(map[string]any)
		switch _, named := itemNames(value); {
		case !Masked(value):
			rest[key] = value
		case isMapping:
			rest[key] = map[string]any(Object(mapping).Unmasked())
		case named:
			var items []any
			for _, item := range o.Children(key) {
				items = append(items, map[string]any(item.Unmasked()))
			}
			rest[key] = items
		}
	}
	return rest
}
