package pack

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"
)

// A Text is a YAML file, kept to say where a mistake is.
type Text struct {
	file string
	text []byte
	root func() *yaml.Node
}

// NewText parses nothing until a place is asked for.
func NewText(file string, text []byte) Text {
	return Text{file, text, sync.OnceValue(func() *yaml.Node {
		var document yaml.Node
		if yaml.Unmarshal(text, &document) != nil || len(document.Content) == 0 {
			return &yaml.Node{}
		}
		return document.Content[0]
	})}
}

// At returns the file and line that keys lead to, as far as they do. An item of a list counts as a key.
func (t Text) At(keys ...string) string {
	line, _ := t.line(keys...)
	return fmt.Sprintf("%s:%d", t.file, line)
}

// linesThrough counts the lines up to the first that begins with a text, without parsing the file.
func (t Text) linesThrough(start string) int {
	before, _, _ := strings.Cut("\n"+string(t.text), "\n"+start)
	return strings.Count(before, "\n") + 1
}

func (t Text) line(keys ...string) (line int, whole bool) {
	node, line := t.root(), 1
	for _, key := range keys {
		node = resolve(node)
		items, step := node.Content, 1
		switch node.Kind {
		case yaml.MappingNode:
			step = 2
		case yaml.ScalarNode:
			items = []*yaml.Node{node}
		}
		i := 0
		for i < len(items) && items[i].Value != key {
			i += step
		}
		if i >= len(items) {
			return line, false
		}
		line, node = items[i].Line, items[i+step-1]
	}
	return line, true
}

// At is Text.At for pack.yaml and the files that it includes.
func (p *Pack) At(keys ...string) string {
	for _, t := range slices.Backward(p.loader.texts) {
		if t.has(keys...) {
			return t.At(keys...)
		}
	}
	return p.Name
}

// defines reports whether pack.yaml itself has these keys, and not only a file that it includes.
func (p *Pack) defines(keys ...string) bool {
	texts := p.loader.texts
	return len(texts) > 0 && texts[len(texts)-1].has(keys...)
}

// overrides reports whether a file that pack.yaml includes has these keys.
func (p *Pack) overrides(keys ...string) bool {
	texts := p.loader.texts
	return len(texts) > 0 && slices.ContainsFunc(texts[:len(texts)-1], func(t Text) bool { return t.has(keys...) })
}

func (t Text) has(keys ...string) bool {
	_, whole := t.line(keys...)
	return whole
}
