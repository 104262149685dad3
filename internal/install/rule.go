package install

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A rule is one setting that goes with a server, as it stands in a file.
type rule struct {
	Kind   kind     `json:"kind"`
	File   string   `json:"file"`
	Path   []string `json:"path,omitempty"`
	Value  string   `json:"value"`
	seed   string
	strict bool
}

type kind string

const (
	element kind = "element" // Value is an element of the array at Path
	pattern kind = "pattern" // Path ends in a command pattern; of those that match, the last wins
	whole   kind = "whole"   // Value is a file of its own
	line    kind = "line"    // Value is a line of a text file
	member  kind = "member"  // Value is at Path
)

func (r rule) isText() bool { return r.Kind == whole || r.Kind == line }

func (r rule) equal(o rule) bool {
	return r.File == o.File && r.Value == o.Value && slices.Equal(r.Path, o.Path)
}

func (r rule) in(f *file) bool {
	switch r.Kind {
	case element:
		_, i := jsonFile{f}.elements(r.Path, r.Value)
		return i >= 0
	case pattern, member:
		value, _ := f.document().get(r.Path)
		return value == r.Value
	case line:
		return slices.Contains(strings.Split(f.text, f.newline()), r.Value)
	}
	return strings.ReplaceAll(f.text, "\r\n", "\n") == r.Value
}

func (r rule) add(f *file) ([]scaffold, error) {
	doc := jsonFile{f}
	switch r.Kind {
	case element:
		made, err := doc.container(r.Path, "[]")
		if err == nil {
			doc.insert(doc.find(r.Path), r.Value)
		}
		return made, err
	case pattern:
		if doc.find(r.Path) != nil {
			return nil, contradiction(r.Path)
		}
		widened := r.widen(doc)
		made, err := doc.set(r.Path, r.Value)
		return append(widened, made...), err
	case member:
		return f.document().set(r.Path, r.Value)
	case line:
		if f.text != "" && !strings.HasSuffix(f.text, "\n") {
			f.text += f.newline()
		}
		f.text += r.Value + f.newline()
		return nil, nil
	}
	if f.text != "" {
		return nil, errors.New("it is not what cligate wrote; delete it, or pass --keep-shell")
	}
	f.text = r.Value
	return nil, nil
}

// widen turns one action for everything, such as "ask", into {"*": "ask"}, so that a pattern can follow it.
func (r rule) widen(doc jsonFile) []scaffold {
	for depth := range r.Path {
		if v := doc.find(r.Path[:depth]); v != nil && v.Value.Kind() == '"' {
			s := scaffold{File: r.File, Path: r.Path[:depth], Was: doc.source(v), Empty: `{"*": ` + doc.source(v) + "}"}
			doc.splice(v.StartOffset, v.EndOffset, s.Empty)
			return []scaffold{s}
		}
	}
	return nil
}

// holds fails if the client would skip the file, or a later pattern lets through some of what the rule denies.
func (r rule) holds(f *file) error {
	if r.strict && !json.Valid([]byte(f.text)) {
		return errors.New("it has comments or trailing commas, so the client ignores every rule in it; remove them, or pass --keep-shell")
	}
	if r.Kind != pattern {
		return nil
	}
	doc := jsonFile{f}
	for depth, key := range r.Path {
		all := items(doc.find(r.Path[:depth]))
		for _, later := range all[indexOf(all, key)+1:] {
			ours := strings.TrimSuffix(key, "*")
			theirs, _, wild := strings.Cut(later.key, "*")
			overlaps := strings.HasPrefix(theirs, ours) || wild && strings.HasPrefix(ours, theirs)
			if overlaps && doc.source(later.Value) != r.Value {
				return contradiction(append(slices.Clip(r.Path[:depth]), later.key))
			}
		}
	}
	return nil
}

func contradiction(path []string) error {
	return fmt.Errorf("its rule %q under %s leaves the shell open; remove that rule, or pass --keep-shell",
		path[len(path)-1], strings.Join(path[:len(path)-1], "."))
}

func (r rule) remove(f *file) {
	if !r.in(f) {
		return
	}
	switch doc := (jsonFile{f}); r.Kind {
	case element:
		doc.cut(doc.elements(r.Path, r.Value))
	case pattern:
		doc.remove(r.Path)
	case member:
		table := r.Path[:len(r.Path)-1]
		f.document().remove(r.Path)
		if left, _ := f.document().get(table); left == "{}" {
			f.document().remove(table)
		}
	case line:
		lines := slices.DeleteFunc(strings.Split(f.text, f.newline()), func(line string) bool { return line == r.Value })
		f.text = strings.Join(lines, f.newline())
	case whole:
		f.text = ""
	}
}
