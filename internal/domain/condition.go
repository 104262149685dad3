package domain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/itchyny/gojq"
	"go.yaml.in/yaml/v4"

	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/policy"
)

// maxShown bounds the values that a refusal lists.
const maxShown = 20

const withheld = "not shown, since the role may hide it"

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
			tests[kind], c.kind, c.test = t, kind, t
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
		err = errors.New("a config inside the workspace can only tighten, and a `preview` there would let the agent write part of the prompt")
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
	for _, m := range regexp.MustCompile(`(?:^|[\s(\[|]|\$call)\.options(?:\.?\[?"([^"\\]+)"|\.(\w+))`).FindAllStringSubmatch(programs, -1) {
		names = append(names, m[1]+m[2])
	}
	return names
}

func (c *Condition) blocks() bool { return c.test != nil && c.Severity == "error" }

// binds reports whether the condition is about the call. What cannot be seen into may be any command.
func (c *Condition) binds(call Call) bool {
	if read := call.Verdict == policy.ReadOnly || call.Unsandboxed; call.Help || call.DryRun() || c.For == "reads" && !read || c.For == "changes" && call.Verdict == policy.ReadOnly {
		return false
	}
	return call.Opaque && c.blocks() || slices.ContainsFunc(call.Readings, func(r *policy.Call) bool { return policy.MatchAny(c.Commands, r.Words()) })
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

// Remarks are what conditions say about a call that they let through.
type Remarks struct {
	Prompt   []string // for the human
	Warnings []string // for the agent
}

// A breach is the details of a condition that does not hold.
type breach struct {
	Condition string `json:"condition"`
	Kind      string `json:"kind"`
	Expected  value  `json:"expected,omitempty"`
	Actual    value  `json:"actual"`
}

// Evaluate tests the call's conditions against the world as it is now. Its error is a *refusal.Error.
func (d *Domain) Evaluate(ctx context.Context, call Call) (remarks Remarks, err error) {
	if len(call.CLI.Conditions) == 0 {
		return remarks, nil
	}
	hides := slices.ContainsFunc(d.roles, func(r *Role) bool { return r.rights(call.CLI).hides() })
	s := &scene{ctx: ctx, call: call, user: d.User, hides: hides, probes: map[string]value{}}
	for _, c := range call.CLI.Conditions {
		if !c.binds(call) {
			continue
		}
		s.asAgent, s.peeked = c.untrusted, false
		preview, refused := c.evaluate(s)
		if remarks.Prompt = append(remarks.Prompt, preview...); refused == nil {
			continue
		} else if c.blocks() {
			return remarks, refused
		}
		warning := c.Severity + ": " + refused.Message + "."
		if remarks.Warnings = append(remarks.Warnings, warning); !c.untrusted {
			remarks.Prompt = append(remarks.Prompt, warning)
		}
	}
	return remarks, nil
}

func (c *Condition) evaluate(s *scene) (preview []string, refused *refusal.Error) {
	open := func(err error) *refusal.Error {
		if s.peeked {
			err = errors.New("the cause is " + withheld)
		}
		return refuse(refusal.ConditionFailed, fmt.Sprintf("the condition %s cannot be evaluated for %s: %v", c.Name, s.call.name(), err),
			"cannot_evaluate", breach{Condition: c.Name, Kind: cmp.Or(c.kind, "preview"), Expected: cmp.Or(c.Description, "that it can be evaluated")}).
			WithFix("Use the plain form of the command, on something that exists. If that fails too, tell the user.")
	}
	clear := s.call
	clear.Unsandboxed = false
	if unclear := clear.unclear(); unclear != nil {
		return nil, open(unclear)
	}
	if c.When != "" {
		if applies, err := s.truths(c.When); err != nil {
			return nil, open(err)
		} else if !slices.Contains(applies, value(true)) {
			return nil, nil
		}
	}
	if c.Preview != "" && s.call.Verdict != policy.ReadOnly {
		forHuman := *s // it shares the probes, and what it sees is not in a refusal
		if lines, err := forHuman.some(c.Preview); err == nil {
			preview = []string{plain(lines[0])}
		} else {
			preview = []string{"No preview: " + err.Error()}
		}
	}
	if c.test == nil {
		return preview, nil
	}
	b, err := c.test.run(s)
	if err != nil {
		return preview, open(err)
	} else if b == nil {
		return preview, nil
	}
	if s.peeked {
		b.Expected, b.Actual = strings.TrimPrefix(c.summary(), c.Name+": "), "a value that is "+withheld
	}
	b.Condition, b.Kind, b.Expected, b.Actual = c.Name, c.kind, brief(b.Expected), brief(b.Actual)
	message := fmt.Sprintf("%s breaks the condition %s: expected %.300s, got %.300s", s.call.name(), strings.TrimSuffix(c.Name+", "+c.Description, ", "), plain(b.Expected), plain(b.Actual))
	return preview, refuse(refusal.ConditionFailed, message, c.kind, b).WithFix(c.Fix)
}

// brief keeps a probe's whole output out of a refusal.
func brief(v value) value {
	if items, ok := v.([]value); ok && len(items) > maxShown {
		v = append(slices.Clip(items[:maxShown]), fmt.Sprintf("and %d more", len(items)-maxShown))
	}
	if len(show(v)) > 2000 {
		return gojq.Preview(v)
	}
	return v
}
