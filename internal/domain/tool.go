package domain

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/cligate/cligate/policy"
)

// reserved are the tools that every server has.
var reserved = []string{"run", "search", "get_schema", "explain_error", "next", "inventory", "ask"}

// Reserved reports whether no intent can have this name.
func Reserved(name string) bool { return slices.Contains(reserved, name) }

// A Tool is an intent as an agent sees it. All of it is derived from what is enforced.
type Tool struct {
	Name, Title, Description string
	Schema                   *jsonschema.Schema
	ReadOnly, Destructive    bool
	Irreversible             bool // the intent itself says so

	intent   Intent
	cli      *CLI
	resolved *jsonschema.Resolved
}

func (d *Domain) makeTools(clis []*CLI) error {
	taken := slices.Clone(reserved)
	for _, cli := range clis {
		for _, intent := range cli.Intents {
			tool, samples, err := newTool(cli, intent)
			if slices.Contains(taken, intent.Name) {
				err = errors.New("another tool has that name")
			}
			if err != nil {
				return intent.blame("intent "+intent.Name, err)
			}
			taken = append(taken, intent.Name)
			if mode, offered := d.usual(samples); offered {
				tool.classify(samples)
				tool.describe(samples, mode)
				tool.Destructive = tool.Destructive || samples[0].Opaque // nobody can say that it is not
				d.Tools = append(d.Tools, tool)
			}
		}
	}
	return nil
}

func newTool(cli *CLI, i Intent) (t Tool, samples []Call, err error) {
	t = Tool{Name: i.Name, Title: i.Title, Irreversible: i.Irreversible, intent: i, cli: cli}
	if err := CheckName(i.Name); err != nil {
		return t, nil, err
	} else if len(i.Argv) == 0 || i.Argv[0] == cli.Policy.Name {
		return t, nil, errors.New("it needs `argv`, without the program's name")
	}
	if t.Schema, err = i.schema(); err != nil {
		return t, nil, err
	}
	if t.resolved, err = t.Schema.Resolve(&jsonschema.ResolveOptions{ValidateDefaults: true}); err != nil {
		return t, nil, err
	}
	for _, values := range i.samples() {
		sample := Call{CLI: cli, Intent: i.Name}
		argv, err := i.fill(values)
		if err == nil {
			sample.Decision, err = cli.Check(argv)
		}
		if err == nil {
			err = sample.unfit()
		}
		if err != nil {
			return t, nil, err
		}
		sample.Irreversible = sample.Irreversible || i.Irreversible
		samples = append(samples, sample)
	}
	return t, samples, nil
}

// unfit reports an intent's command that the pack does not have. A CLI with no table can have any.
func (c Call) unfit() error {
	root, _ := c.CLI.Policy.Find() // it has just been loaded
	switch {
	case len(root.Words()) == 0:
		return nil
	case c.Call.Stray:
		return fmt.Errorf("%s is not a known command; a parameter can choose one only from an `enum`", c.name())
	case len(c.Call.Unknown) > 0 && c.Call.Values(c.Call.Unknown[0]) == nil:
		return fmt.Errorf("%s has no option %s", c.name(), c.Call.Unknown[0])
	}
	return nil
}

// samples returns sets of values that between them have every choice, and the optional parameters both in and out.
func (i Intent) samples() []map[string]string {
	all, required, choices := map[string]string{}, map[string]string{}, map[string][]string{}
	for name, p := range i.Parameters {
		choices[name] = p.Enum
		if p.Type == "boolean" {
			choices[name] = []string{"false", "true"}
		}
		all[name] = "1"
		if len(choices[name]) > 0 {
			all[name] = choices[name][0]
		}
		if !p.Optional {
			required[name] = all[name]
		}
	}
	samples := []map[string]string{i.neutral(all), i.neutral(required)}
	for _, name := range slices.Sorted(maps.Keys(choices)) {
		for _, choice := range choices[name] {
			other := i.neutral(all)
			other[name] = choice
			samples = append(samples, other)
		}
	}
	return samples
}

// usual returns what the roles ask of an intent, and whether they leave any way to run it.
func (d *Domain) usual(samples []Call) (mode Mode, offered bool) {
	for _, role := range d.roles {
		next := role.usual(samples)
		if next == Refuse {
			return Refuse, false
		}
		if mode != Preapproved {
			mode = next
		}
	}
	return mode, true
}

func (r *Role) usual(samples []Call) Mode {
	for _, c := range samples {
		rights := r.rights(c.CLI)
		at := slices.IndexFunc(rights.Permits, func(p Permit) bool { return p.about(c) })
		lists := slices.ContainsFunc(visibleTo(c.CLI, r), func(k Collection) bool { return k.listing.Command == c.Call.Command })
		switch {
		case c.Verdict == policy.BuildFence:
		case r == nil:
			return Ask
		case at >= 0:
			return rights.Permits[at].mode()
		case c.Verdict == policy.ReadOnly && (!rights.hides() || rights.Collections != nil && lists):
			return Ask
		case c.Verdict != policy.ReadOnly && r.Changes != Refuse:
			return r.Changes
		}
	}
	return Refuse
}

// dependsOnValues reports whether a rule that wanted picks looks at an operand or an option that a free parameter fills.
func (t *Tool) dependsOnValues(c Call, wanted func(*policy.Rule) bool) bool {
	rules, _ := t.cli.Policy.RulesFor(c.Call.Command)
	return slices.ContainsFunc(rules, func(r *policy.Rule) bool {
		free := false
		for _, when := range r.When {
			values, known := c.lookedAt(when)
			if known && len(values) == 0 { // no value can make this rule apply
				return false
			}
			free = free || strings.Contains(strings.Join(values, " "), someValue)
		}
		return free && wanted(r)
	})
}

// lookedAt returns the operands and option values that one of a rule's conditions reads. known says that it reads nothing else.
func (c Call) lookedAt(when string) (values []string, known bool) {
	known = true
	for selector := range strings.SplitSeq(when, " or ") {
		switch subject, _, _ := strings.Cut(selector, " "); {
		case subject == "$unknown": // a command's word, which no parameter fills
		case strings.HasPrefix(subject, "$"):
			values = append(values, c.Call.Operands...)
		case strings.HasPrefix(subject, "-") && !strings.ContainsAny(subject, "*="):
			values = append(values, c.values(subject)...)
		default:
			known = false
		}
	}
	return values, known
}

// classify sets ReadOnly and Destructive, for any values that the tool may be given.
func (t *Tool) classify(samples []Call) {
	irreversible := func(r *policy.Rule) bool { return r.Irreversible }
	changes := func(r *policy.Rule) bool {
		return slices.ContainsFunc(r.Effect, func(e policy.Effect) bool {
			return e == policy.ChangesLocal || e == policy.ChangesRemote || e == policy.WritesFile
		})
	}
	t.Destructive = slices.ContainsFunc(samples, func(c Call) bool { return c.Irreversible || t.dependsOnValues(c, irreversible) })
	mayChange := func(c Call) bool { return c.Verdict != policy.ReadOnly || t.dependsOnValues(c, changes) }
	t.ReadOnly = !t.Destructive && !slices.ContainsFunc(samples, mayChange)
}

func (t *Tool) describe(samples []Call, mode Mode) {
	i, program := t.intent, t.cli.Policy.Name
	preconditions, invariants := slices.Clone(i.Preconditions), slices.Clone(i.Invariants)
	for _, k := range t.cli.Conditions {
		switch {
		case k.test == nil || !slices.ContainsFunc(samples, k.binds):
		case k.Expression != nil || k.Ownership != nil:
			preconditions = append(preconditions, k.summary())
		default:
			invariants = append(invariants, k.summary())
		}
	}
	if mode == Preapproved && !t.ReadOnly {
		invariants = append(invariants, "a preapproval: a person's grant must cover the call; read "+program+"://grants")
	}
	parts := []string{strings.TrimSpace(cmp.Or(i.Description, i.Title) + "\nRuns: " + program + " " + strings.Join(i.Argv, " "))}
	add := func(wanted bool, text string) {
		if wanted {
			parts = append(parts, text)
		}
	}
	canBeUndone := slices.ContainsFunc(samples, func(c Call) bool { return !c.Irreversible })
	add(i.Creates != "", "Creates: "+i.Creates)
	add(!canBeUndone, "Irreversible: what this does cannot be undone.")
	add(canBeUndone && t.Destructive, "Irreversible with some values: what it then does cannot be undone.")
	add(len(preconditions) > 0, "Preconditions:\n- "+strings.Join(preconditions, "\n- "))
	add(len(invariants) > 0, "May fail on:\n- "+strings.Join(invariants, "\n- "))
	t.Description = strings.Join(parts, "\n\n")
}
