// Package kube reads Kubernetes objects and tells what a change does to them, for the kubectl and helm packs.
// Call [Compare] with the objects before and after. Its [Changes] give the lines of a prompt, and say what has no reverse.
package kube

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/cligate/cligate/policy"
)

// An Object is a mapping in a manifest, whose fields may be of any type.
type Object map[string]any

// Documents returns the mappings at the top of a YAML or JSON text.
func Documents(text string) (objects []Object, err error) {
	documents, err := policy.Documents(text)
	if err != nil { // the library's message may quote a Secret
		return nil, errors.New("a file is not valid YAML or JSON")
	}
	return mappings(documents), nil
}

// Objects returns the objects of a manifest, with the items of a list in its place.
func Objects(text string) ([]Object, error) {
	documents, err := Documents(text)
	return unlisted(documents), err
}

// Printed returns the objects that `kubectl -o json` printed, which may be one after another.
func Printed(text string) (objects []Object, _ error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	for decoder.More() {
		var o Object
		if decoder.Decode(&o) != nil {
			return nil, errors.New("the server's objects cannot be read")
		}
		objects = append(objects, o)
	}
	return unlisted(objects), nil
}

func unlisted(documents []Object) (objects []Object) {
	for _, o := range documents {
		if items, isList := o["items"].([]any); isList {
			objects = append(objects, unlisted(mappings(items))...)
		} else {
			objects = append(objects, o)
		}
	}
	return objects
}

func mappings(values []any) (objects []Object) {
	for _, value := range values {
		if mapping, ok := value.(map[string]any); ok {
			objects = append(objects, mapping)
		}
	}
	return objects
}

// Text returns a field that is a string, or "".
func (o Object) Text(key string) string {
	text, _ := o[key].(string)
	return text
}

// Child returns the mapping at a path of keys, or nil.
func (o Object) Child(keys ...string) Object {
	for _, key := range keys {
		o, _ = o[key].(map[string]any)
	}
	return o
}

// Children returns the mappings in a field that is a list.
func (o Object) Children(key string) []Object {
	items, _ := o[key].([]any)
	return mappings(items)
}

// Keys returns the names of the fields, sorted.
func (o Object) Keys() []string { return slices.Sorted(maps.Keys(o)) }

// SecretValues returns what the object holds in clear, if it is a Secret.
func (o Object) SecretValues() (values []string) {
	if o.Text("kind") != "Secret" {
		return nil
	}
	values = Scalars(o["stringData"])
	for _, encoded := range Scalars(o["data"]) {
		values = append(values, FromBase64(encoded))
	}
	return values
}

// JSON returns a value on one line.
func JSON(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // only NaN fails, which no server takes
	return strings.TrimSuffix(text.String(), "\n")
}

// Equal compares values whichever parser made them.
func Equal(a, b any) bool { return JSON(a) == JSON(b) }

// Clone returns a copy that shares nothing.
func (o Object) Clone() Object {
	if o == nil {
		return nil
	}
	return clone(map[string]any(o)).(map[string]any)
}

func clone(value any) any {
	switch value := value.(type) {
	case map[string]any:
		copied := make(map[string]any, len(value))
		for key, field := range value {
			copied[key] = clone(field)
		}
		return copied
	case []any:
		copied := make([]any, len(value))
		for i, item := range value {
			copied[i] = clone(item)
		}
		return copied
	}
	return value
}

// Set gives a field a value, and makes the mappings on the way to it. Nil removes the field.
func (o Object) Set(value any, keys ...string) {
	last := len(keys) - 1
	if value == nil {
		delete(o.Child(keys[:last]...), keys[last])
		return
	}
	for _, key := range keys[:last] {
		if o.Child(key) == nil {
			o[key] = map[string]any{}
		}
		o = o.Child(key)
	}
	o[keys[last]] = value
}

// Scalars returns the strings, numbers and booleans in a value of a document, at any depth.
func Scalars(value any) (texts []string) {
	switch value := value.(type) {
	case nil:
	case string:
		texts = []string{value}
	case []any:
		for _, item := range value {
			texts = append(texts, Scalars(item)...)
		}
	case map[string]any:
		for _, key := range Object(value).Keys() {
			texts = append(texts, Scalars(value[key])...)
		}
	default:
		text, _ := json.Marshal(value) // only NaN fails, and it is no secret
		texts = []string{string(text)}
	}
	return texts
}

// FromBase64 decodes text with or without its padding, and returns "" if it is not base64.
func FromBase64(text string) string {
	text, _, _ = strings.Cut(text, "=")
	decoded, err := base64.RawStdEncoding.DecodeString(text)
	if err != nil {
		return ""
	}
	return string(decoded)
}
