package policy

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

// maxAliased bounds the values that a document's aliases may stand for.
const maxAliased = 100_000

// Documents reads JSON, or each document of a YAML text, as values that jq takes.
// A document that parsers read in two ways comes once for each.
func Documents(text string) ([]any, error) {
	text = strings.TrimPrefix(text, "\ufeff")
	if !json.Valid([]byte(text)) {
		return yamlDocuments(text)
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	var document any
	err := decoder.Decode(&document)
	return []any{document}, err
}

func yamlDocuments(text string) (documents []any, err error) {
	for line := range strings.Lines(text) {
		if joinsCommentToDashes(line) {
			return nil, errors.New("a comment is joined to ---, which ends a document only for some parsers")
		}
	}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var node yaml.Node
		err := decoder.Decode(&node)
		if errors.Is(err, io.EOF) {
			return documents, nil
		}
		if err != nil {
			return nil, err
		}
		var first converter
		document, err := first.document(&node)
		if err != nil {
			return nil, err
		}
		documents = append(documents, document)
		if first.ambiguous {
			second := converter{mergesWin: true}
			document, _ = second.document(&node) // it has as many aliases
			documents = append(documents, document)
		}
	}
}

// joinsCommentToDashes finds a line such as ---#note.
func joinsCommentToDashes(line string) bool {
	rest, ok := strings.CutPrefix(line, "---")
	return ok && strings.IndexAny(rest, " \t\r\n") != 0 && strings.HasPrefix(strings.TrimSpace(rest), "#")
}

// FromYAML returns a document as values that jq takes. Dates and long numbers stay as they were written, and of a
// repeated key the last counts, as in JSON and in the CLIs that read these files.
func FromYAML(document *yaml.Node) (any, error) { return new(converter).document(document) }

type converter struct {
	mergesWin bool // a "<<", however tagged, wins over the keys before it, as in some parsers
	ambiguous bool // that would make a difference
	inAlias   int
	aliased   int
}

func (c *converter) document(n *yaml.Node) (any, error) {
	if len(n.Content) == 0 {
		return nil, nil
	}
	value := c.value(n.Content[0])
	if c.aliased > maxAliased {
		return nil, errors.New("the document's aliases stand for too many values")
	}
	return value, nil
}

func (c *converter) value(n *yaml.Node) any {
	if c.inAlias > 0 {
		c.aliased++
	}
	switch {
	case c.aliased > maxAliased:
		return nil
	case n.Kind == yaml.AliasNode:
		c.inAlias++
		defer func() { c.inAlias-- }()
		return c.value(n.Alias)
	case n.Kind == yaml.SequenceNode:
		list := make([]any, len(n.Content))
		for i, item := range n.Content {
			list[i] = c.value(item)
		}
		return list
	case n.Kind == yaml.MappingNode:
		return c.object(n)
	}
	return scalar(n)
}

func (c *converter) object(n *yaml.Node) map[string]any {
	object := make(map[string]any, len(n.Content)/2)
	for i := 0; i+1 < len(n.Content); i += 2 {
		key, value := n.Content[i], c.value(n.Content[i+1])
		merges := key.ShortTag() == "!!merge"
		c.ambiguous = c.ambiguous || key.Value == "<<" && (i > 0 || !merges)
		switch {
		case key.Value == "<<" && c.mergesWin:
			maps.Copy(object, merged(map[string]any{}, value))
		case merges:
			merged(object, value)
		default:
			object[fmt.Sprint(c.value(key))] = value
		}
	}
	return object
}

// merged applies YAML's << key, which adds only keys that are not there yet.
func merged(object map[string]any, from any) map[string]any {
	switch from := from.(type) {
	case []any:
		for _, each := range from {
			merged(object, each)
		}
	case map[string]any:
		for key, value := range from {
			if _, ok := object[key]; !ok {
				object[key] = value
			}
		}
	}
	return object
}

func scalar(n *yaml.Node) any {
	switch n.ShortTag() {
	case "!!null":
		return nil
	case "!!bool":
		return strings.EqualFold(n.Value, "true")
	case "!!binary":
		var text string
		if n.Decode(&text) == nil {
			return text
		}
	case "!!int", "!!float":
		if whole, err := strconv.Atoi(n.Value); err == nil && strconv.Itoa(whole) == n.Value {
			return whole
		}
		if json.Valid([]byte(n.Value)) && strings.ContainsAny(n.Value[:1], "-0123456789") {
			return json.Number(n.Value)
		}
		var f float64
		if n.Decode(&f) == nil {
			return f
		}
	}
	return n.Value
}
