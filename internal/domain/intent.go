package domain

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
	"go.yaml.in/yaml/v4"
)

// An Intent is a named, typed operation.
type Intent struct {
	Name         string               `yaml:"name"`
	Title        string               `yaml:"title,omitempty"`
	Description  string               `yaml:"description,omitempty"`
	Creates      string               `yaml:"creates,omitempty"`
	Irreversible bool                 `yaml:"irreversible,omitempty"` // even where the pack does not say so
	Argv         []string             `yaml:"argv,flow"`              // {NAME} stands for a parameter, {NAME:json} for its JSON
	Parameters   map[string]Parameter `yaml:"parameters,omitempty"`

	// What another system enforces, for the description alone. A config cannot set them.
	Preconditions, Invariants []string `yaml:"-"`

	Place `yaml:"-"`
}

// A Parameter fills one argument.
type Parameter struct {
	Type        string   `yaml:"type,omitempty"` // string, integer, number or boolean
	Description string   `yaml:"description,omitempty"`
	Optional    bool     `yaml:"optional,omitempty"` // without it, its argument is left out
	Default     *string  `yaml:"default,omitempty"`
	Enum        []string `yaml:"enum,omitempty"`
	Pattern     string   `yaml:"pattern,omitempty"` // of the whole value
	Format      string   `yaml:"-"`                 // a hint such as date-time, for another system to check
	Range       `yaml:",inline"`
}

// UnmarshalYAML implements yaml.Unmarshaler, to learn the line.
func (i *Intent) UnmarshalYAML(node *yaml.Node) error {
	type intent Intent
	return load(node, (*intent)(i), &i.Place)
}

// CheckParameter reports a parameter's name for which clients would drop the whole tool.
func CheckParameter(name string) error {
	if !regexp.MustCompile(`^[\w.-]{1,64}$`).MatchString(name) {
		return errors.New("clients take only a name of at most 64 ASCII letters, digits, _, . and -")
	}
	return nil
}

func (p Parameter) isText() bool { return p.Type == "" || p.Type == "string" }

// raw returns the JSON of a value that a declaration gives as text.
func (p Parameter) raw(text string) json.RawMessage {
	if p.isText() {
		return json.RawMessage(show(text))
	}
	return json.RawMessage(text)
}

func (p Parameter) schema() (*jsonschema.Schema, error) {
	s := &jsonschema.Schema{Type: cmp.Or(p.Type, "string"), Description: p.Description, Format: p.Format, Minimum: p.Min, Maximum: p.Max}
	numeric := p.Type == "integer" || p.Type == "number"
	switch {
	case !p.isText() && !numeric && p.Type != "boolean":
		return nil, fmt.Errorf("`type` is string, integer, number or boolean, not %q", p.Type)
	case !numeric && p.Range != Range{}, !p.isText() && p.Pattern != "":
		return nil, errors.New("`min` and `max` are for numbers, and `pattern` is for strings")
	case p.Pattern != "":
		s.Pattern = "^(?:" + p.Pattern + ")$"
	}
	for _, choice := range p.Enum {
		var v value
		if json.Unmarshal(p.raw(choice), &v) != nil {
			return nil, fmt.Errorf("%q in `enum` is not of the type %s", choice, s.Type)
		}
		s.Enum = append(s.Enum, v)
	}
	if p.Default != nil {
		s.Default = p.raw(*p.Default)
	}
	return s, p.check()
}

// textMark and jsonMark stand for a parameter in a template.
func textMark(name string) string { return "{" + name + "}" }
func jsonMark(name string) string { return "{" + name + ":json}" }

// markAt returns where a parameter first stands in a word of the template, or -1.
func markAt(word, name string) int {
	return strings.Index(strings.ReplaceAll(word, jsonMark(name), textMark(name)), textMark(name))
}

func (i Intent) schema() (*jsonschema.Schema, error) {
	nothing := &jsonschema.Schema{Not: &jsonschema.Schema{}}
	s := &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}, AdditionalProperties: nothing}
	for _, name := range slices.Sorted(maps.Keys(i.Parameters)) {
		p := i.Parameters[name]
		property, err := p.schema()
		if err := cmp.Or(CheckParameter(name), err, i.checkPlaces(name)); err != nil {
			return nil, fmt.Errorf("parameter %s: %w", name, err)
		}
		s.Properties[name] = property
		if !p.Optional && p.Default == nil {
			s.Required = append(s.Required, name)
		}
	}
	return s, nil
}

// checkPlaces reports a parameter that stands where its value, or its absence, could change the rest of the command.
func (i Intent) checkPlaces(name string) error {
	p, used := i.Parameters[name], false
	freeText := p.isText() && p.Pattern == "" && p.Enum == nil
	for n, word := range i.Argv {
		at := markAt(word, name)
		if at < 0 {
			continue
		}
		used = true
		option := strings.HasPrefix(word, "-")
		last := n == len(i.Argv)-1
		afterOption := n > 0 && mayTakeNext(i.Argv[n-1])
		switch {
		case option && !strings.Contains(word[:at], "="):
			return fmt.Errorf("in %q it would be part of an option's name; write --option={%s}", word, name)
		case p.Optional && !option && (!last || afterOption):
			return fmt.Errorf("to leave out %q would shift the other arguments; write --option={%s}, or make it the last operand",
				word, name)
		case freeText && strings.Contains(word, `{"`) && strings.Contains(word, textMark(name)):
			return fmt.Errorf("in %q its text could become JSON of its own; write {%s:json}, with no quotes", word, name)
		}
	}
	if !used {
		return fmt.Errorf("`argv` has no {%s}", name)
	}
	return nil
}

// mayTakeNext reports whether a word is an option with no value attached.
func mayTakeNext(word string) bool {
	return strings.HasPrefix(word, "-") && word != "--" && !strings.Contains(word, "=")
}

// fill returns the argv for these values. A word whose parameter has none is left out.
func (i Intent) fill(values map[string]string) (argv []string, err error) {
	var pairs []string
	for name, text := range values {
		pairs = append(pairs, textMark(name), text, jsonMark(name), string(i.Parameters[name].raw(text)))
	}
	replacer := strings.NewReplacer(pairs...) // in one pass, so that a value is never read as a template
	for _, word := range i.Argv {
		if i.lacksValue(word, values) {
			continue
		}
		filled := replacer.Replace(word)
		if strings.HasPrefix(filled, "-") && !strings.HasPrefix(word, "-") {
			return nil, fmt.Errorf("%s cannot begin with a dash, which would make it an option", word)
		}
		argv = append(argv, filled)
	}
	return argv, nil
}

func (i Intent) lacksValue(word string, values map[string]string) bool {
	for name := range i.Parameters {
		if _, given := values[name]; !given && markAt(word, name) >= 0 {
			return true
		}
	}
	return false
}

// someValue means nothing to any CLI.
const someValue = "some-value"

// neutral returns values that mean nothing, for the parameters in given.
func (i Intent) neutral(given map[string]string) map[string]string {
	values := map[string]string{}
	for name, text := range given {
		if p := i.Parameters[name]; p.isText() && p.Enum == nil {
			text = someValue
		}
		values[name] = text
	}
	return values
}
