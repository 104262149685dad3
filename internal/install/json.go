package install

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/cligate/cligate/internal/render"
)

// jsonFile edits JSON with comments by splicing text, since hujson's formatter would rewrite the whole file.
type jsonFile struct{ *file }

// An item is a member of an object or an element of an array.
type item struct {
	key   string
	start int // of the key, if it has one
	*hujson.Value
}

func items(v *hujson.Value) []item {
	var all []item
	if v == nil {
		return nil
	}
	switch c := v.Value.(type) {
	case *hujson.Object:
		for i, m := range c.Members {
			all = append(all, item{m.Name.Value.(hujson.Literal).String(), m.Name.StartOffset, &c.Members[i].Value})
		}
	case *hujson.Array:
		for i, e := range c.Elements {
			all = append(all, item{"", e.StartOffset, &c.Elements[i]})
		}
	}
	return all
}

// indexOf finds the last member of that name, which is the one that clients read.
func indexOf(all []item, key string) int {
	for i, it := range slices.Backward(all) {
		if it.key == key {
			return i
		}
	}
	return -1
}

func (f jsonFile) parse() (hujson.Value, error) {
	return hujson.Parse([]byte(f.text + "\n")) // a last line comment needs its newline
}

func (f jsonFile) check() error {
	root, err := f.parse()
	if err != nil {
		return fmt.Errorf("it is not valid JSON: %s", strings.TrimPrefix(err.Error(), "hujson: "))
	}
	if root.Value.Kind() != '{' {
		return errors.New("it does not hold a JSON object")
	}
	return nil
}

// start gives an object to a file that holds only space and comments.
func (f jsonFile) start() {
	text := f.text
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += f.newline()
	}
	if hujson.Extra(text).IsValid() {
		f.text = text + "{}" + f.newline()
	}
}

// find returns nil where there is no such value.
func (f jsonFile) find(path []string) *hujson.Value {
	root, err := f.parse()
	if err != nil {
		return nil
	}
	v := &root
	for _, key := range path {
		all := items(v)
		i := indexOf(all, key)
		if i < 0 {
			return nil
		}
		v = all[i].Value
	}
	return v
}

func (f jsonFile) source(v *hujson.Value) string { return f.text[v.StartOffset:v.EndOffset] }

func (f jsonFile) get(path []string) (string, bool) {
	v := f.find(path)
	if v == nil {
		return "", false
	}
	plain := v.Clone()
	plain.Minimize()
	return plain.String(), true
}

func (f jsonFile) set(path []string, value string) ([]scaffold, error) {
	if v := f.find(path); v != nil {
		if !sameJSON(f.source(v), value) {
			f.splice(v.StartOffset, v.EndOffset, value)
		}
		return nil, nil
	}
	parent, key := path[:len(path)-1], path[len(path)-1]
	made, err := f.container(parent, "{}")
	if err == nil {
		f.insert(f.find(parent), quote(key)+": "+value)
	}
	return made, err
}

// container makes sure that path holds an object or an array, as empty shows, and reports what it took.
func (f jsonFile) container(path []string, empty string) ([]scaffold, error) {
	v := f.find(path)
	here := scaffold{File: f.name, Path: path, Empty: empty}
	switch {
	case v == nil:
		made, err := f.set(path, empty)
		return append(made, here), err
	case v.Value.Kind() == 'n':
		here.Was = "null"
		f.splice(v.StartOffset, v.EndOffset, empty)
	case byte(v.Value.Kind()) != empty[0]:
		return nil, fmt.Errorf("%s should be %s", strings.Join(path, "."), empty[:1]+"..."+empty[1:])
	case squeeze(f.source(v)) == empty:
		here.Was = f.source(v)
	default:
		return nil, nil
	}
	return []scaffold{here}, nil
}

// insert adds a last item, laid out like its neighbours and after their comments.
func (f jsonFile) insert(container *hujson.Value, text string) {
	end := f.beforeSpace(container.EndOffset - 1)
	all := items(container)
	if len(all) == 0 {
		unit, multiline := f.indentUnit()
		if multiline {
			line := f.newline() + f.indentAt(container.StartOffset)
			text = line + unit + text
			if !strings.Contains(f.text[end:container.EndOffset], "\n") {
				text += line
			}
		} else {
			end = container.EndOffset - 1
		}
		f.splice(end, end, text)
		return
	}
	last := all[len(all)-1]
	comma, trailing := f.commaAfter(last)
	gap := f.newline() + f.indentAt(last.start)
	if !strings.Contains(f.text[f.beforeSpace(last.start):last.start], "\n") {
		gap, end = " ", last.EndOffset
		if trailing {
			end = comma + 1
		}
	}
	text = gap + text
	if trailing {
		f.splice(end, end, text+",")
		return
	}
	f.splice(end, end, text)
	f.splice(last.EndOffset, last.EndOffset, ",")
}

// indentUnit returns one level of the file's indentation, and whether the file is spread over lines at all.
func (f jsonFile) indentUnit() (string, bool) {
	root := f.find(nil)
	if all := items(root); len(all) > 0 {
		return cmp.Or(f.indentAt(all[0].start), "  "), strings.Contains(f.source(root), "\n")
	}
	return "  ", true
}

func (f jsonFile) commaAfter(it item) (int, bool) {
	offset := it.EndOffset + len(it.AfterExtra)
	return offset, f.text[offset] == ','
}

func (f jsonFile) remove(path []string) {
	all := items(f.find(path[:len(path)-1]))
	if i := indexOf(all, path[len(path)-1]); i >= 0 {
		f.cut(all, i)
	}
}

// cut undoes insert. Comments around the item stay.
func (f jsonFile) cut(all []item, i int) {
	it := all[i]
	comma, followed := f.commaAfter(it)
	if followed {
		f.splice(comma, comma+1, "")
	}
	from := f.beforeSpace(it.start)
	rest, _, _ := strings.Cut(f.text[it.EndOffset:], "\n")
	above := f.text[strings.LastIndexByte(f.text[:from], '\n')+1 : from]
	if strings.Contains(above, "//") && strings.Contains(f.text[from:it.start], "\n") && strings.TrimSpace(rest) != "" {
		from = it.start // or the rest of this line could join a comment on the line above
	}
	f.splice(from, it.EndOffset, "")
	if !followed && i > 0 {
		comma, _ = f.commaAfter(all[i-1])
		f.splice(comma, comma+1, "")
	}
}

// elements returns the array at path and the index of value in it, or -1.
func (f jsonFile) elements(path []string, value string) ([]item, int) {
	all := items(f.find(path))
	return all, slices.IndexFunc(all, func(it item) bool { return sameJSON(f.source(it.Value), value) })
}

func sameJSON(a, b string) bool {
	decode := func(text string) (v any) {
		if plain, err := hujson.Standardize([]byte(text)); err != nil || json.Unmarshal(plain, &v) != nil {
			return text
		}
		return v
	}
	return reflect.DeepEqual(decode(a), decode(b))
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), "") }

// quote and list write values that are both JSON and TOML.
func quote(text string) string { return string(render.JSON(text)) }

func list(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = quote(text)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}
