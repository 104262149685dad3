package domain

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
	"go.yaml.in/yaml/v4"

	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/policy"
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

func marks(name string) []string { return []string{"{" + name + "}", "{" + name + ":json}"} }

// mark returns where a parameter first stands in a word of the template, or -1.
func mark(word, name string) int {
	return strings.Index(strings.ReplaceAll(word, marks(name)[1], marks(name)[0]), marks(name)[0])
}

func (i Intent) schema() (*jsonschema.Schema, error) {
	s := &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}, AdditionalProperties: &jsonschema.Schema{Not: &jsonschema.Schema{}}}
	for _, name := range slices.Sorted(maps.Keys(i.Parameters)) {
		p := i.Parameters[name]
		property, err := p.schema()
		if err := cmp.Or(CheckParameter(name), err, i.checkPlaces(name)); err != nil {
			return nil, fmt.Errorf("parameter %s: %w", name, err)
		}
		if s.Properties[name] = property; !p.Optional && p.Default == nil {
			s.Required = append(s.Required, name)
		}
	}
	return s, nil
}

func (i Intent) checkPlaces(name string) error {
	p, used := i.Parameters[name], false
	for n, word := range i.Argv {
		at := mark(word, name)
		if at < 0 {
			continue
		}
		used = true
		option := strings.HasPrefix(word, "-")
		switch {
		case option && !strings.Contains(word[:at], "="):
			return fmt.Errorf("in %q it would be part of an option's name; write --option={%s}", word, name)
		case p.Optional && !option && (n < len(i.Argv)-1 || n > 0 && strings.HasPrefix(i.Argv[n-1], "-") && i.Argv[n-1] != "--" && !strings.Contains(i.Argv[n-1], "=")):
			return fmt.Errorf("to leave out %q would shift the other arguments; write --option={%s}, or make it the last operand", word, name)
		case p.isText() && p.Pattern == "" && p.Enum == nil && strings.Contains(word, `{"`) && strings.Contains(word, marks(name)[0]):
			return fmt.Errorf("in %q its text could become JSON of its own; write {%s:json}, with no quotes", word, name)
		}
	}
	if !used {
		return fmt.Errorf("`argv` has no {%s}", name)
	}
	return nil
}

// fill returns the argv for these values. A word whose parameter has none is left out.
func (i Intent) fill(values map[string]string) (argv []string, err error) {
	var pairs []string
	for name, text := range values {
		pairs = append(pairs, marks(name)[0], text, marks(name)[1], string(i.Parameters[name].raw(text)))
	}
	replacer := strings.NewReplacer(pairs...) // in one pass, so that a value is never read as a template
	for _, word := range i.Argv {
		absent := false
		for name := range i.Parameters {
			_, given := values[name]
			absent = absent || !given && mark(word, name) >= 0
		}
		filled := replacer.Replace(word)
		if absent {
			continue
		} else if strings.HasPrefix(filled, "-") && !strings.HasPrefix(word, "-") {
			return nil, fmt.Errorf("%s cannot begin with a dash, which would make it an option", word)
		}
		argv = append(argv, filled)
	}
	return argv, nil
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

// Argv checks a tool's arguments against its schema, and returns its command, which begins with the program.
// Its error is a *refusal.Error.
func (t Tool) Argv(arguments map[string]json.RawMessage) ([]string, error) {
	argv, err := t.argv(arguments)
	if err != nil {
		refused := refusal.New(refusal.InvalidInput, t.Name+": "+err.Error()).WithFix("Give " + t.Name + " the arguments that its input schema lists.")
		refused.Reason = "parameter_validation"
		return nil, refused
	}
	return append([]string{t.cli.Policy.Name}, argv...), nil
}

func (t Tool) argv(arguments map[string]json.RawMessage) ([]string, error) {
	instance, values := map[string]value{}, map[string]string{}
	for name, p := range t.intent.Parameters {
		if p.Default != nil {
			values[name] = *p.Default
		}
	}
	for name, raw := range arguments {
		var v value
		if err := json.Unmarshal(raw, &v); err != nil {
			return nil, fmt.Errorf("%s is out of range", name)
		} else if v == nil { // some clients send null for what they leave out
			continue
		}
		instance[name], values[name] = v, plain(v)
		if f, ok := v.(float64); ok {
			if _, err := strconv.ParseInt(string(raw), 10, 64); err == nil {
				values[name] = string(raw) // a float would round a long id
			} else {
				values[name] = decimal(f)
			}
		}
	}
	if err := t.resolved.Validate(instance); err != nil {
		return nil, errors.New(strings.NewReplacer("validating root: ", "", "validating /properties/", "").Replace(err.Error()))
	}
	argv, err := t.intent.fill(values)
	if err != nil {
		return nil, err
	}
	// A value can also be a subcommand's name, as the "drop" of "stash drop" is.
	usual, _ := t.intent.fill(t.intent.neutral(values)) // these have no dash that values had not
	got, err := t.cli.Policy.Resolve(argv)
	want, usualErr := t.cli.Policy.Resolve(usual)
	if err := cmp.Or(err, usualErr); err != nil {
		return nil, err
	}
	if got.Command != want.Command || len(got.Operands) != len(want.Operands) ||
		!slices.EqualFunc(got.Given, want.Given, func(a, b policy.Given) bool { return a.Option == b.Option }) {
		return nil, errors.New("a value would be read as a command or an option")
	}
	return argv, nil
}
