package domain

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/cligate/cligate/policy"
)

// A Condition must hold for some commands to run. It has one test, or only a preview.
type Condition struct {
	Name        string              `yaml:"name"`
	Description string              `yaml:"description"`
	Commands    policy.Many[string] `yaml:"commands"`
	For         string              `yaml:"for"`
	When        string              `yaml:"when"`
	Severity    string              `yaml:"severity"`
	Fix         string              `yaml:"fix"`
	Preview     string              `yaml:"preview"`

	Expression  *Expression  `yaml:"expression"`
	Referential *Referential `yaml:"referential"`
	Transition  *Transition  `yaml:"transition"`
	Cardinality *Cardinality `yaml:"cardinality"`
	Aggregate   *Aggregate   `yaml:"aggregate"`
	Ownership   *Ownership   `yaml:"ownership"`

	Place     `yaml:"-"`
	test      test
	kind      string
	untrusted bool
}

// UnmarshalYAML implements yaml.Unmarshaler, to learn the line.
func (c *Condition) UnmarshalYAML(node *yaml.Node) error {
	type condition Condition
	return load(node, (*condition)(c), &c.Place)
}

func (c *Condition) prepare(cli *CLI) error {
	tests := map[string]test{}
	add := func(kind string, t test, given bool) {
		if given {
			tests[kind] = t
			c.kind, c.test = kind, t
		}
	}
	add("expression", c.Expression, c.Expression != nil)
	add("referential", c.Referential, c.Referential != nil)
	add("transition", c.Transition, c.Transition != nil)
	add("cardinality", c.Cardinality, c.Cardinality != nil)
	add("aggregate", c.Aggregate, c.Aggregate != nil)
	add("ownership", c.Ownership, c.Ownership != nil)
	c.Severity = cmp.Or(c.Severity, "error")
	err := checkPrograms(c.When, c.Preview)
	switch {
	case c.Name == "" || len(c.Commands) == 0:
		err = errors.New("it needs a `name` and `commands`")
	case len(tests) > 1:
		err = fmt.Errorf("it has the tests %v; give each a condition of its own", slices.Sorted(maps.Keys(tests)))
	case len(tests) == 0 && c.Preview == "":
		err = errors.New("it needs expression, referential, transition, cardinality, aggregate, ownership or preview")
	case !slices.Contains([]string{"error", "warning", "info"}, c.Severity):
		err = fmt.Errorf("`severity` is error, warning or info, not %q", c.Severity)
	case !slices.Contains([]string{"", "reads", "changes"}, c.For):
		err = fmt.Errorf("`for` is reads or changes, not %q", c.For)
	case c.untrusted && c.Preview != "":
		err = errors.New("a config inside the workspace can only tighten, " +
			"and a `preview` there would let the agent write part of the prompt")
	case slices.ContainsFunc(c.optionsRead(), func(name string) bool { return !strings.HasPrefix(name, "-") }):
		err = errors.New(`the keys of .options have their dashes; write option("--name")`)
	case c.test != nil:
		err = cmp.Or(err, c.test.prepare())
	}
	if err != nil {
		return c.blame("condition "+c.Name, err)
	}
	return cli.lint(c.Place, c.Commands, c.optionsRead())
}

// optionsRead returns the keys that the programs look up in .options, where a misspelt one would just be null.
func (c *Condition) optionsRead() (names []string) {
	programs := c.When
	if c.Expression != nil {
		programs += " " + c.Expression.Require + " " + c.Expression.Value
	}
	if !strings.Contains(programs, ".options") {
		return nil
	}
	const (
		theCall   = `(?:^|[\s(\[|]|\$call)`
		quotedKey = `\.?\[?"([^"\\]+)"`
		plainKey  = `\.(\w+)`
	)
	lookUp := regexp.MustCompile(theCall + `\.options(?:` + quotedKey + `|` + plainKey + `)`)
	for _, m := range lookUp.FindAllStringSubmatch(programs, -1) {
		names = append(names, m[1]+m[2])
	}
	return names
}

func (c *Condition) blocks() bool { return c.test != nil && c.Severity == "error" }

// binds reports whether the condition is about the call. What cannot be seen into may be any command.
func (c *Condition) binds(call Call) bool {
	read := call.Verdict == policy.ReadOnly
	switch {
	case call.Help || call.DryRun():
		return false
	case c.For == "reads" && !read && !call.Unsandboxed:
		return false
	case c.For == "changes" && read:
		return false
	case call.Opaque && c.blocks():
		return true
	}
	return slices.ContainsFunc(call.Readings, func(r *policy.Call) bool { return policy.MatchAny(c.Commands, r.Words()) })
}

// summary says what must hold, from the same test that is enforced.
func (c *Condition) summary() string {
	text := c.Name + ": " + cmp.Or(c.Description, c.test.String())
	if limits, ok := c.test.(interface{ limits() string }); ok && c.Description != "" {
		text += " (" + limits.limits() + ")"
	}
	if c.When != "" && c.Description == "" {
		text += ", when " + c.When
	}
	if !c.blocks() {
		text += " [" + c.Severity + "]"
	}
	return strings.Join(strings.Fields(text), " ")
}

// Guarded reports whether the call is a change that a condition can refuse.
func (c Call) Guarded() bool {
	return c.Verdict == policy.Confirm && slices.ContainsFunc(c.CLI.Conditions, func(k Condition) bool { return k.blocks() && k.binds(c) })
}
