package aws

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
)

// A value is a piece of a reply or of a parameter.
type value struct {
	fields map[string]value // not nil for an object
	keys   []string         // of those fields, as they came
	items  []value          // not nil for a list
	text   string           // any other, as Python prints it
	quoted bool             // that is a string
}

func textValue(text string) value { return value{text: text, quoted: true} }

func (v *value) set(key string, field value) {
	v.fields[key] = field
	v.keys = append(v.keys, key)
}

func (v value) isScalar() bool { return v.fields == nil && v.items == nil }

// at returns what stands under some keys, in any letter case, or the zero value.
func (v value) at(keys ...string) value {
	if len(keys) == 0 {
		return v
	}
	for name, field := range v.fields {
		if strings.EqualFold(name, keys[0]) {
			return field.at(keys[1:]...)
		}
	}
	return value{}
}

// members returns a list's items, or an object's fields in the order of their keys.
func (v value) members() []value {
	members := slices.Clone(v.items)
	for _, name := range slices.Sorted(maps.Keys(v.fields)) {
		members = append(members, v.fields[name])
	}
	return members
}

// all returns the value and every one inside it.
func (v value) all() []value {
	all := []value{v}
	for _, member := range v.members() {
		all = append(all, member.all()...)
	}
	return all
}

func parseJSON(text string) (value, error) {
	d := json.NewDecoder(strings.NewReader(text))
	d.UseNumber()
	v, err := decode(d)
	if err != nil { // its message quotes the text
		return value{}, errors.New("a document is not valid JSON")
	}
	return v, nil
}

func decode(d *json.Decoder) (v value, err error) {
	token, err := d.Token()
	switch token := token.(type) {
	case string:
		v = textValue(token)
	case json.Number:
		v.text = token.String()
	case bool:
		v.text = "False"
		if token {
			v.text = "True"
		}
	case json.Delim:
		return decodeCollection(d, token == '{')
	default:
		v.text = "None"
	}
	return v, err
}

func decodeCollection(d *json.Decoder, object bool) (value, error) {
	members := []value{}
	for d.More() {
		member, err := decode(d)
		if err != nil {
			return value{}, err
		}
		members = append(members, member)
	}
	_, err := d.Token()
	if !object {
		return value{items: members}, err
	}
	v := value{fields: map[string]value{}}
	for pair := range slices.Chunk(members, 2) {
		v.set(pair[0].text, pair[len(pair)-1])
	}
	return v, err
}
