package aws

import (
	"bytes"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// writeText prints JSON as `--output text` does: a row of tab-separated scalars for each object, in the order of
// their keys and led by the key that the object stands under, and then what is nested in it.
// If the list was cut short, the token to go on with gets a row of its own.
func writeText(out *bytes.Buffer, document []byte, cutShort bool) error {
	v, err := parseJSON(string(document))
	if err != nil {
		return err
	}
	token, goesOn := v.fields["NextToken"]
	if cutShort && goesOn {
		delete(v.fields, "NextToken")
		defer writeRow(out, "NextToken", token.text)
	}
	v.write(out, "", scalarKeys(v))
	return nil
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
		if field := v.fields[column]; field.isScalar() {
			cells[i] = field.text
		} else { // another object of the list has a scalar here
			cells[i] = field.python()
		}
	}
	writeRow(out, key, cells...)
	for _, name := range slices.Sorted(maps.Keys(v.fields)) {
		if field := v.fields[name]; !slices.Contains(columns, name) {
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

// python returns the value as Python writes it in code.
func (v value) python() string {
	var parts []string
	switch {
	case v.fields != nil:
		for _, key := range v.keys {
			parts = append(parts, pythonString(key)+": "+v.fields[key].python())
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case v.items != nil:
		for _, item := range v.items {
			parts = append(parts, item.python())
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case v.quoted:
		return pythonString(v.text)
	}
	return v.text
}

// pythonString differs from Go's quoting in its choice of quotes, and in the escapes that it lacks.
func pythonString(text string) string {
	quoted := strconv.Quote(text)
	escapes := strings.NewReplacer(`\\`, `\\`, `\"`, `"`, `\a`, `\x07`, `\b`, `\x08`, `\v`, `\x0b`, `\f`, `\x0c`, `\u00`, `\x`)
	inner := escapes.Replace(quoted[1 : len(quoted)-1])
	if strings.Contains(text, "'") && !strings.Contains(text, `"`) {
		return `"` + inner + `"`
	}
	return "'" + strings.ReplaceAll(inner, "'", `\'`) + "'"
}
