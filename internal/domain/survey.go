package domain

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/policy"
)

// This file finds out what a grant must be bound to, by judging samples of the calls that it is to cover.

// survey judges calls that the terms spell out, and binds the terms to their targets, effects and folder.
func (c Call) survey(t *ledger.Terms) error {
	var operands []string
	var wild []string // in pairs: an instance of a glob with a wildcard, and that glob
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

// bind adds a sample to the terms. globs turns what stood for a glob back into it.
func (c Call) bind(t *ledger.Terms, globs *strings.Replacer) {
	for name, value := range c.target() {
		glob := globs.Replace(policy.QuoteGlob(value))
		if !slices.Contains(t.Target[name], glob) {
			t.Target[name] = append(t.Target[name], glob)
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

// loosen takes out of the terms what the pack says that nobody means by them. Its facts only widen, so one that fails is skipped.
func (c Call) loosen(t *ledger.Terms) {
	if subjects, _ := c.CLI.Fact("subjects", c.Call); len(t.Operands) > 1 && slices.Equal(subjects, c.Call.Operands) {
		t.Operands = []string{"{" + strings.Join(t.Operands, ",") + "}"} // things of one rank have no order
	}
	open, _ := c.CLI.Fact("open-terms", c.Call)
	for _, name := range open {
		if !strings.HasPrefix(name, "-") {
			t.Target[name] = []string{"*"}
		} else if !isLimited(*t, name) && t.Allow[name] == nil {
			t.Allow[name] = []string{"*"}
		}
	}
}
