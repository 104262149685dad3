package learn

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/internal/suggest"
	"github.com/cligate/cligate/policy"
)

// commandKind begins the kind of a command's own schema.
const commandKind = "command:"

// A commandSchema is a JSON Schema whose properties are a command's options.
type commandSchema struct {
	Title       string                  `json:"title"`
	Description string                  `json:"description,omitempty"`
	Type        string                  `json:"type"`
	Verdict     policy.Verdict          `json:"x-verdict,omitempty"`
	Effects     []string                `json:"x-effects,omitempty"`
	Subcommands []string                `json:"x-subcommands,omitempty"`
	Examples    []string                `json:"x-examples,omitempty"`
	Properties  map[string]optionSchema `json:"properties"`
}

type optionSchema struct {
	Type    string   `json:"type"`
	Aliases []string `json:"x-aliases,omitempty"`
	Effects []string `json:"x-effects,omitempty"`
}

// commandSchema describes a command. A path names a subcommand, or one option.
func (s *Shelf) commandSchema(c *policy.Command, path string) (Answer, error) {
	if below := s.find(c.Name() + " " + path); below != nil {
		c, path = below, ""
	}
	rules, _ := s.Policy.RulesFor(c)
	described, commandsErr := s.commands()
	examples, examplesErr := s.examples()
	if err := cmp.Or(commandsErr, examplesErr); err != nil {
		return nil, err
	}
	schema := commandSchema{
		Title: s.line(c.Path), Description: described[c.Name()].About, Type: "object",
		Verdict: s.Policy.Usual(c, s.Fence), Subcommands: c.Words(), Properties: map[string]optionSchema{},
	}
	for _, n := range s.byCommand(examples)[c] {
		e := itemOf(examples, n)
		schema.Examples = append(schema.Examples, s.name+" "+e.Run)
	}
	for _, rule := range rules {
		if effect := s.effect(rule); effect != "" && len(rule.When)+len(rule.Paths)+len(rule.Chdir) == 0 {
			schema.Effects = append(schema.Effects, effect+conditions("unless", rule.Unless))
		}
	}
	isPath := func(name string) bool { return strings.TrimLeft(name, "-") == strings.TrimLeft(path, "-") }
	for o := range c.Options() {
		wanted := path == "" || slices.ContainsFunc(o.Names, isPath)
		if _, shadowed := schema.Properties[o.Names[0]]; wanted && !shadowed {
			schema.Properties[o.Names[0]] = optionSchema{Type: typeOf(o), Aliases: o.Names[1:], Effects: s.optionEffects(o, rules)}
		}
	}
	if path != "" && len(schema.Properties) == 0 {
		return nil, notFound("%s has no option or subcommand %.100q", schema.Title, path).WithFix("Leave path out, for all of them.")
	}
	return Schema{render.JSON(schema)}, nil
}

func typeOf(o *policy.Option) string {
	switch o.Arity {
	case policy.Flag:
		return "boolean"
	case policy.List, policy.Pair:
		return "array"
	}
	return "string"
}

func (s *Shelf) optionEffects(o *policy.Option, rules []*policy.Rule) []string {
	names := func(word string) bool { return slices.Contains(o.Names, word) }
	mentions := func(selectors []string) bool {
		return slices.ContainsFunc(strings.Fields(strings.Join(selectors, " ")), names)
	}
	effects := map[string]bool{}
	if o.Unreviewed {
		effects["confirm: nobody has reviewed it"] = true
	}
	for _, rule := range rules {
		if mentions(rule.Paths) || mentions(rule.Chdir) {
			effects["confirm: if its path is outside the workspace"] = true
		}
		if effect := s.effect(rule); rule.Help && mentions(rule.When) {
			effects[effect] = true
		} else if effect != "" && mentions(rule.When) {
			if len(rule.When) > 1 || !slices.ContainsFunc(strings.Split(rule.When[0], " or "), names) {
				effect += conditions("when", rule.When)
			}
			effects[effect+conditions("unless", rule.Unless)] = true
		}
	}
	return slices.Sorted(maps.Keys(effects))
}

func conditions(word string, list []string) string {
	if len(list) == 0 {
		return ""
	}
	return fmt.Sprintf(", %s %s", word, render.Clip(strings.Join(list, "; "), 100))
}

// effect says in words what a rule does to the verdict, or "" if nothing.
func (s *Shelf) effect(rule *policy.Rule) string {
	verdict, reasons := policy.ReadOnly, []string{}
	for _, e := range rule.Effect {
		reasons = append(reasons, e.Reason())
		if e.Verdict().Stricter(verdict) {
			verdict = e.Verdict()
		}
	}
	if rule.Fence && s.Fence && verdict != policy.Never {
		verdict = policy.BuildFence
	}
	switch {
	case verdict != policy.ReadOnly:
		return fmt.Sprintf("%s: %s", verdict, cmp.Or(rule.Why, strings.Join(reasons, ", "), "changes a live resource"))
	case rule.Terminal:
		return "needs a person at a terminal"
	case rule.Irreversible:
		return "cannot be undone"
	case rule.DryRun:
		return "a dry run"
	case rule.Help:
		return "read-only: prints help"
	}
	return ""
}

// dropName takes the program off the front of a command's words.
func (s *Shelf) dropName(words string) string {
	return strings.TrimPrefix(strings.TrimSpace(words)+" ", s.name+" ")
}

func noCommand(shelves []*Shelf, words string) error {
	for _, s := range shelves {
		if call, err := s.Policy.Resolve(strings.Fields(s.dropName(words))); err == nil && suggest.Meant(call) != "" {
			return notFound("%s has no command %.100q; did you mean %s?", s.name, words, suggest.Meant(call))
		}
	}
	return notFound("there is no command %.100q", words)
}
