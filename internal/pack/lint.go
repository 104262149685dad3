package pack

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/policy"
)

// Lint returns everything that is wrong with the pack. It reads all of it, and judges the examples without running them.
func (p *Pack) Lint(stage policy.Stage) []error {
	problems := slices.Concat(p.Policy.Lint(stage), p.lintKeys(), p.lintFacts(), p.lintNamesInFacts(), p.lintMasks(), p.lintTemplates())
	for _, rule := range p.Policy.Rules() {
		if err := p.checkNames(rule); err != nil {
			problems = append(problems, err)
		}
	}
	return problems
}

func (p *Pack) lintMasks() (problems []error) {
	for _, name := range slices.Sorted(maps.Keys(p.Masks)) {
		for _, structure := range p.Masks[name] {
			if err := structure.Check(); err != nil {
				problems = append(problems, fmt.Errorf("%s: the mask %s: %w", p.At("masks", name), name, err))
			}
		}
	}
	return problems
}

// lintFacts returns an error for each fact that does not compile.
func (p *Pack) lintFacts() (problems []error) {
	programs := p.Facts
	for _, name := range slices.Sorted(maps.Keys(programs)) {
		if err := facts.Lint(name, programs[name]); err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", p.At("facts", name), err))
		}
	}
	return problems
}

// lintKeys finds what pack.yaml and the rules' `except` name and the pack lacks.
func (p *Pack) lintKeys() (problems []error) {
	commands, err := p.Policy.Commands()
	if err != nil {
		return nil // the policy reports it
	}
	for _, rule := range p.Policy.Rules() {
		if rule.Shared || strings.HasSuffix(rule.File, "-rules.yaml") {
			continue // a file that packs share may leave out a command that only one of them has
		}
		for _, pattern := range rule.Except {
			if !policy.NamesKind(pattern) && !matchesAny(pattern, commands) {
				problems = append(problems, rule.Blame(p.Policy.NoCommand(pattern)))
			}
		}
	}
	checkPatterns := func(key string, patterns []string) {
		for _, pattern := range patterns {
			if !matchesAny(pattern, commands) {
				problems = append(problems, fmt.Errorf("%s: %w", p.At(key, pattern), p.Policy.NoCommand(pattern)))
			}
		}
	}
	checkPatterns("reads", p.Reads)
	checkPatterns("helpers", p.Helpers)
	for _, template := range p.Writable {
		if name, ok := strings.CutPrefix(template, "@"); ok && p.Facts[name] == "" {
			problems = append(problems, fmt.Errorf("%s: the pack has no fact %q", p.At("writable", template), name))
		}
	}
	return problems
}

func matchesAny(pattern string, commands []*policy.Command) bool {
	return slices.ContainsFunc(commands, func(c *policy.Command) bool { return policy.Match(pattern, c.Path) })
}

// checkRules reports a user's rules that are invalid, or name what the pack lacks. With none it loads nothing.
func (p *Pack) checkRules(rules []*policy.Rule) error {
	if len(rules) == 0 {
		return nil
	}
	if err := p.Policy.LintNames(rules); err != nil {
		return err
	}
	for _, rule := range rules {
		if err := errors.Join(rule.Validate(), p.checkNames(rule)); err != nil {
			return err
		}
	}
	return nil
}

func (p *Pack) checkNames(rule *policy.Rule) error {
	var problems []error
	for _, name := range rule.Facts() {
		if !p.HasFact(name) {
			problems = append(problems, rule.Blame(fmt.Errorf("the pack has no fact %q", name)))
		}
	}
	if _, err := p.Structures(rule); err != nil {
		problems = append(problems, rule.Blame(err))
	}
	if _, err := RewriterOf(rule); err != nil {
		problems = append(problems, rule.Blame(err))
	}
	if _, err := TrackerOf(rule); err != nil {
		problems = append(problems, rule.Blame(err))
	}
	if _, err := ShaperOf(rule); err != nil {
		problems = append(problems, rule.Blame(err))
	}
	return errors.Join(problems...)
}
