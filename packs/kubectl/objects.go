package kubectl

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

func (o Object) child(key string) Object {
	mapping, _ := o[key].(map[string]any)
	return mapping
}

func (o Object) keys() []string { return slices.Sorted(maps.Keys(o)) }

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
		for _, key := range Object(value).keys() {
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
