package git

import (
	"encoding/json"
	"fmt"
	"path"
	"strconv"
)

// A name is a ref's, or a path from the top of the work tree. It may hold any bytes, which JSON would not keep.
type name string

// MarshalText implements encoding.TextMarshaler.
func (n name) MarshalText() ([]byte, error) { return []byte(n.quoted()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (n *name) UnmarshalText(text []byte) error {
	plain, err := strconv.Unquote(string(text))
	*n = name(plain)
	return err
}

// byName is a map whose keys JSON keeps, too. Left to itself, it would pass over MarshalText for them.
type byName[V any] map[name]V

// MarshalJSON implements json.Marshaler.
func (m byName[V]) MarshalJSON() ([]byte, error) {
	quoted := map[string]V{}
	for key, value := range m {
		quoted[key.quoted()] = value
	}
	return json.Marshal(quoted)
}

// quoted spells the name as both git and Go read it.
func (n name) quoted() string {
	text := []byte{'"'}
	for _, b := range []byte(n) {
		if b < ' ' || b > '~' || b == '"' || b == '\\' {
			text = fmt.Appendf(text, `\%03o`, b)
		} else {
			text = append(text, b)
		}
	}
	return string(append(text, '"'))
}

// above returns the folders that lead to a file.
func (n name) above() (folders []name) {
	for at := path.Dir(string(n)); at != "."; at = path.Dir(at) {
		folders = append(folders, name(at))
	}
	return folders
}

func texts(names []name) (all []string) {
	for _, n := range names {
		all = append(all, string(n))
	}
	return all
}
