package domain

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/suggest"
	"github.com/cligate/cligate/policy"
)

// A GrantRequest is what a person gives `cligate grant`.
type GrantRequest struct {
	Words                          []string // the command, and perhaps operands
	Operands                       []string
	Allow, Max, DailySum, Target   []string // each NAME=VALUE
	DailyCalls                     *uint64
	Users, Groups                  []string
	NoOperands, Irreversible, Once bool
}

// Terms works out the terms of a grant, all but who gives it and until when.
func (cli *CLI) Terms(r GrantRequest) (ledger.Terms, error) {
	d, err := cli.Check(r.Words)
	if err != nil {
		return ledger.Terms{}, err
	}
	call := Call{Decision: d, CLI: cli}
	t := ledger.Terms{
		CLI: cli.Policy.Name, Command: d.Command, Operands: slices.Concat(d.Call.Operands, r.Operands), Irreversible: r.Irreversible,
		Users: r.Users, Groups: r.Groups, Once: r.Once,
		Allow: map[string][]string{}, Max: ledger.Amounts{}, Daily: ledger.Amounts{}, Target: map[string][]string{},
	}
	switch {
	case d.Opaque && len(r.Words) > 0: // with no words, its options say what it does
		return t, call.errUnknown()
	case len(d.Call.Given)+len(d.Call.Unknown) > 0:
		return t, errors.New("name the command's options with --allow or --max")
	case d.Call.Command.IsGroup() && d.Verdict == policy.ReadOnly && len(r.Allow) == 0: // some, as kubectl apply, are commands too
		return t, fmt.Errorf("%s is a group of commands; name one of them", call.name())
	case slices.Contains(r.Users, "") || slices.Contains(r.Groups, ""):
		return t, errors.New("--user or --group is empty")
	case r.NoOperands && t.Operands != nil:
		return t, errors.New("give either operands or --no-operands")
	case r.NoOperands:
		t.Operands = []string{}
	}
	if r.DailyCalls != nil {
		t.Daily[ledger.Calls] = ledger.Count(*r.DailyCalls)
	}
	if err := cmp.Or(policy.CheckGlobs(slices.Concat(t.Operands, t.Users)...), call.readAllowed(r.Allow, t.Allow), call.readLimits(r.Max, t.Max), call.readLimits(r.DailySum, t.Daily)); err != nil {
		return t, err
	}
	if err := call.survey(&t); err != nil {
		return t, err
	}
	for _, pair := range r.Target {
		name, list, ok := strings.Cut(pair, "=")
		if meant := suggest.Nearest(name, slices.Sorted(maps.Keys(t.Target))); meant != "" && meant != name {
			return t, fmt.Errorf("--target %s: the target has no %s, but it has a %s", pair, name, meant)
		}
		if t.Target[name] = splitGlobs(list); !ok {
			return t, fmt.Errorf("--target %s: want NAME=GLOB, such as namespace=staging", pair)
		} else if err := policy.CheckGlobs(t.Target[name]...); err != nil {
			return t, err
		}
	}
	if slices.Equal(t.Target["target"], []string{"unknown"}) {
		return t, fmt.Errorf("the target of %s cannot be read here, so a grant cannot be bound to it", call.name())
	}
	return t, nil
}

func (c Call) errUnknown() error {
	return fmt.Errorf("%s is not a command that the pack knows, so a grant could not tell what it covers", c.name())
}

func (c Call) readAllowed(pairs []string, into map[string][]string) error {
	for _, pair := range pairs {
		o, list, hasValue, err := c.named(pair)
		if !hasValue {
			list = "*"
		}
		if err := cmp.Or(err, policy.CheckGlobs(splitGlobs(list)...)); err != nil {
			return err
		}
		into[o.Names[0]] = append(into[o.Names[0]], splitGlobs(list)...)
	}
	return nil
}

func (c Call) readLimits(pairs []string, into ledger.Amounts) error {
	for _, pair := range pairs {
		o, text, _, err := c.named(pair)
		if err != nil {
			return err
		}
		if _, twice := into[o.Names[0]]; twice || o.Arity == policy.Flag {
			return fmt.Errorf("%s: a limit needs an option that takes a number, and can be given once", pair)
		}
		if into[o.Names[0]], err = ledger.ParseAmount(text); err != nil {
			return fmt.Errorf("%s: %w", pair, err)
		}
	}
	return nil
}

// survey judges calls that the terms spell out, and binds the terms to their targets, effects and folder.
func (c Call) survey(t *ledger.Terms) error {
	var operands, wild []string
	instance := func(glob string) string {
		text, only := instanceOf(glob)
		if !only {
			wild = append(wild, policy.QuoteGlob(text), glob)
		}
		return text
	}
	for _, glob := range t.Operands {
		operands = append(operands, instance(glob))
	}
	exact := t.Operands != nil && wild == nil
	rounds := 1
	for _, globs := range t.Allow {
		rounds = max(rounds, len(globs))
	}
	sample := Call{CLI: c.CLI}
	for round := range rounds {
		var given []policy.Given
		for _, name := range slices.Sorted(maps.Keys(t.Allow)) {
			o := c.CLI.option(c.Call.Words(), name)
			if glob := t.Allow[name][round%len(t.Allow[name])]; glob != "" {
				given = append(given, policy.Given{Option: o, Value: instance(glob)})
			}
		}
		argv, err := c.CLI.with(slices.Concat(c.Call.Words(), operands), given)
		if err != nil {
			return err
		}
		if sample.Decision, err = c.CLI.Check(argv); err != nil {
			return err
		}
		if sample.Opaque && c.Opaque {
			return c.errUnknown()
		}
		if sample.Verdict == policy.Never {
			return fmt.Errorf("%s is never run for an agent, and no grant changes that: %s", c.name(), sample.Reasons[0])
		}
		if sample.Irreversible && exact && !t.Irreversible {
			return fmt.Errorf("%s %s cannot be undone; if you mean to cover that, add --irreversible", t.CLI, policy.Quote(argv...))
		}
		sample.bind(t, strings.NewReplacer(wild...))
	}
	sample.loosen(t)
	return nil
}

// loosen takes out of the terms what the pack says that nobody means by them. Its facts only widen, so one that fails is skipped.
func (c Call) loosen(t *ledger.Terms) {
	if subjects, _ := c.CLI.Fact("subjects", c.Call); len(t.Operands) > 1 && slices.Equal(subjects, c.Call.Operands) {
		t.Operands = []string{"{" + strings.Join(t.Operands, ",") + "}"} // things of one rank have no order
	}
	open, _ := c.CLI.Fact("open-terms", c.Call)
	for _, name := range open {
		_, capped := t.Max[name]
		_, summed := t.Daily[name]
		if !strings.HasPrefix(name, "-") {
			t.Target[name] = []string{"*"}
		} else if !capped && !summed && t.Allow[name] == nil {
			t.Allow[name] = []string{"*"}
		}
	}
}

// bind adds a sample to the terms. globs turns what stood for a glob back into it.
func (c Call) bind(t *ledger.Terms, globs *strings.Replacer) {
	for name, value := range c.target() {
		if value = globs.Replace(policy.QuoteGlob(value)); !slices.Contains(t.Target[name], value) {
			t.Target[name] = append(t.Target[name], value)
		}
	}
	for _, effect := range c.UnusualEffects() {
		if !slices.Contains(t.Effects, string(effect)) {
			t.Effects = append(t.Effects, string(effect))
		}
	}
	if len(c.Paths) > 0 || c.Has(policy.ChangesLocal, policy.WritesFile, policy.RunsCode, policy.SendsFile) {
		t.Dir = c.Call.Dir // the same words do something else in another folder
	}
}

func recipients(t ledger.Terms) string {
	names := slices.Clone(t.Users)
	for _, group := range t.Groups {
		names = append(names, "the group "+group)
	}
	return cmp.Or(strings.Join(names, ", "), "ANYONE who uses this ledger")
}

// Describe says what terms cover, one line for each point.
func Describe(t ledger.Terms) []string {
	operands := "ANY"
	if t.Operands != nil {
		operands = cmp.Or(policy.Quote(t.Operands...), "none")
	}
	lines := []string{"command: " + t.CLI + " " + t.Command, "operands: " + operands}
	add := func(label, text string) {
		if text != "" {
			lines = append(lines, label+": "+text)
		}
	}
	add("for", recipients(t))
	if t.Once {
		add("uses", "one")
	}
	add("target", globList(t.Target))
	add("folder", t.Dir)
	add("options", globList(t.Allow))
	add("each call at most", t.Max.String())
	add("each day at most", t.Daily.String())
	for _, effect := range t.Effects {
		if slices.Contains(policy.Effects, policy.Effect(effect)) {
			add("also", policy.Effect(effect).Reason())
		}
	}
	if t.Irreversible {
		add("also", "forms that CANNOT BE UNDONE")
	}
	return lines
}
