package aws

import (
	"bytes"
	"maps"
	"slices"
	"strings"
)

// writeText prints JSON as `--output text` does: a row of tab-separated scalars for each object, in the order of
// their keys and led by the key that the object stands under, and then what is nested in it.
func writeText(out *bytes.Buffer, document []byte) error {
	v, err := parseJSON(string(document))
	if err == nil {
		v.write(out, "", scalarKeys(v))
	}
	return err
}

// write prints a value that stands under a key. An object gets the given columns.
func (v value) write(out *bytes.Buffer, key string, columns []string) {
	isObject := func(item value) bool { return item.fields != nil }
	switch {
	case v.isScalar():
		writeRow(out, "", v.text)
	case isObject(v):
		v.writeObject(out, key, columns)
	case slices.ContainsFunc(v.items, isObject):
		shared := scalarKeys(v.items...)
		for _, item := range v.items {
			item.write(out, key, shared)
		}
	default:
		v.writeList(out, key)
	}
}

func (v value) writeObject(out *bytes.Buffer, key string, columns []string) {
	cells := make([]string, len(columns))
	for i, column := range columns {
		cells[i] = v.fields[column].text
	}
	writeRow(out, key, cells...)
	for _, name := range slices.Sorted(maps.Keys(v.fields)) {
		if field := v.fields[name]; !field.isScalar() {
			field.write(out, name, scalarKeys(field))
		}
	}
}

// writeList prints the scalars on one row, or under a key on one row each, and then the lists.
func (v value) writeList(out *bytes.Buffer, key string) {
	var cells []string
	for _, item := range v.items {
		if item.isScalar() && key != "" {
			writeRow(out, key, item.text)
		} else if item.isScalar() {
			cells = append(cells, item.text)
		}
	}
	writeRow(out, "", cells...)
	for _, item := range v.items {
		if !item.isScalar() {
			item.write(out, key, nil)
		}
	}
}

func writeRow(out *bytes.Buffer, key string, cells ...string) {
	if len(cells) == 0 {
		return
	}
	if key != "" {
		out.WriteString(strings.ToUpper(key) + "\t")
	}
	out.WriteString(strings.Join(cells, "\t") + "\n")
}

// scalarKeys returns, sorted, each key that holds a scalar in one of the objects.
func scalarKeys(objects ...value) []string {
	keys := map[string]bool{}
	for _, object := range objects {
		for name, field := range object.fields {
			if field.isScalar() {
				keys[name] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(keys))
}
