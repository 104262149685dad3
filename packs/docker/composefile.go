package docker

import (
	"errors"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/cligate/cligate/packs/internal/lists"
	"github.com/cligate/cligate/policy"
)

// A document is the part of a compose file that leads to other files, to registries and to programs.
type document struct {
	Include  list[include]      `yaml:"include"`
	Services map[string]service `yaml:"services"`
	Models   present            `yaml:"models"`
}

type service struct {
	Image     string         `yaml:"image"`
	EnvFile   list[dataFile] `yaml:"env_file"`
	LabelFile list[dataFile] `yaml:"label_file"`
	Provider  present        `yaml:"provider"`
	Models    present        `yaml:"models"`
	Extends   struct {
		File string `yaml:"file"`
	} `yaml:"extends"`
}

type include struct {
	Path             list[string] `yaml:"path"`
	EnvFile          list[string] `yaml:"env_file"`
	ProjectDirectory string       `yaml:"project_directory"`
}

func (i *include) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		return node.Decode(&i.Path)
	}
	type long include
	return node.Decode((*long)(i))
}

type dataFile struct {
	Path string `yaml:"path"`
}

func (f *dataFile) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		return node.Decode(&f.Path)
	}
	type long dataFile
	return node.Decode((*long)(f))
}

// A list may also be written as its one item.
type list[T any] []T

func (l *list[T]) UnmarshalYAML(node *yaml.Node) error {
	items := []*yaml.Node{node}
	if node.Kind == yaml.SequenceNode {
		items = node.Content
	}
	*l = make(list[T], len(items))
	for i, item := range items {
		if err := decode(item, &(*l)[i]); err != nil {
			return err
		}
	}
	return nil
}

// present is true for a key with any value but null.
type present bool

func (p *present) UnmarshalYAML(*yaml.Node) error {
	*p = true
	return nil
}

// decode passes over values of the wrong type, which compose refuses or ignores.
func decode[T any](node *yaml.Node, into *T) error {
	err := node.Decode(into)
	if _, mistyped := errors.AsType[*yaml.LoadErrors](err); mistyped {
		return nil
	}
	return err
}

// parseComposeFile returns each document of a text, once for each way in which docker's parsers read it.
func parseComposeFile(text string) ([]document, error) {
	nodes, err := withResetsApplied(text)
	if err != nil {
		return nil, err
	}
	values, err := policy.Documents(text)
	if err != nil {
		return nil, err
	}
	for _, value := range values {
		node := &yaml.Node{}
		if err := node.Encode(value); err != nil {
			return nil, err
		}
		nodes = append(nodes, node)
	}
	documents := make([]document, len(nodes))
	for i, node := range nodes {
		if err := decode(node, &documents[i]); err != nil {
			return nil, err
		}
	}
	return documents, nil
}

// withResetsApplied returns the documents that have a !reset, without what it tags. Compose takes that out
// before it merges, so a key that seems to be emptied can get its value from a << after all.
func withResetsApplied(text string) (changed []*yaml.Node, err error) {
	if !strings.Contains(text, "!") {
		return nil, nil
	}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		node := &yaml.Node{}
		err := decoder.Decode(node)
		if errors.Is(err, io.EOF) {
			return changed, nil
		}
		if err != nil {
			return nil, err
		}
		dropped := dropResets(node)
		if dropped {
			changed = append(changed, node)
		}
	}
}

func dropResets(node *yaml.Node) (dropped bool) {
	if node.Tag == "!override" { // compose does not look into it
		return false
	}
	width := 1
	if node.Kind == yaml.MappingNode {
		width = 2
	}
	var kept []*yaml.Node
	for entry := range slices.Chunk(node.Content, width) {
		value := entry[width-1]
		if value.Tag == "!reset" || value.Alias != nil && value.Alias.Tag == "!reset" {
			dropped = true
			continue
		}
		inside := dropResets(value)
		dropped = dropped || inside
		kept = append(kept, entry...)
	}
	node.Content = kept
	return dropped
}

// couldLeadOn reports whether a text that does not parse could name a file or a program. Tags and escapes can spell any key.
func couldLeadOn(text string) bool {
	return lists.HasPart(text, "_file", "include", "extends", "provider", "models", "!", `\`, "\x00")
}
