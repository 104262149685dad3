package pack

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/policy"
)

// Lint returns everything that is wrong with the pack. It reads all of it, and judges the examples without running them.
func (p *Pack) Lint(stage policy.Stage) []error {
	problems := slices.Concat(p.Policy.Lint(stage), p.lintKeys(), p.lintFacts())
	for _, name := range slices.Sorted(maps.Keys(p.Body().Masks)) {
		for _, structure := range p.Body().Masks[name] {
			if err := structure.Check(); err != nil {
				problems = append(problems, fmt.Errorf("%s: the mask %s: %w", p.At("masks", name), name, err))
			}
		}
	}
	for _, rule := range p.Policy.Rules() {
		if err := p.checkNames(rule); err != nil {
			problems = append(problems, err)
		}
	}
	return problems
}

// lintFacts returns an error for each fact that does not compile.
func (p *Pack) lintFacts() (problems []error) {
	programs := p.Body().Facts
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
	unmatched := func(pattern string) bool {
		return !slices.ContainsFunc(commands, func(c *policy.Command) bool { return policy.Match(pattern, c.Path) })
	}
	for _, rule := range p.Policy.Rules() {
		for _, pattern := range rule.Except {
			// A file that packs share may leave out a command that only one of them has.
			if pattern != "$reads" && !strings.HasSuffix(rule.File, "-rules.yaml") && !rule.Shared && unmatched(pattern) {
				problems = append(problems, rule.Blame(p.Policy.NoCommand(pattern)))
			}
		}
	}
	for i, patterns := range [][]string{p.Reads, p.Body().Helpers} {
		for _, pattern := range patterns {
			if unmatched(pattern) {
				problems = append(problems, fmt.Errorf("%s: %w", p.At([]string{"reads", "helpers"}[i], pattern), p.Policy.NoCommand(pattern)))
			}
		}
	}
	for _, template := range p.Body().Writable {
		if name, ok := strings.CutPrefix(template, "@"); ok && p.Body().Facts[name] == "" {
			problems = append(problems, fmt.Errorf("%s: the pack has no fact %q", p.At("writable", template), name))
		}
	}
	return problems
}

// checkOwn finds the files and rules of a user's pack that would silently never apply.
func (p *Pack) checkOwn(dir string) error {
	for _, glob := range []string{"pack.yml", "rules.yml", "generate.yml", "rules/*.yml"} {
		if files, _ := fs.Glob(p.FS, glob); files != nil { // the pattern is valid
			return fmt.Errorf("%s would be ignored; rename it to end in .yaml", path.Join(dir, files[0]))
		}
	}
	if err := errors.Join(p.lintFacts()...); err != nil { // a fact that does not compile would mask nothing
		return err
	}
	if _, err := p.Policy.Find(); err != nil || !has(p.FS, "table.txt") && !has(p.FS, "written.txt") && p.loader.inline.Entries == nil {
		return err // with no table, it is yet to be generated
	}
	parts, _ := fs.Glob(p.FS, "rules/*.yaml")
	for _, file := range parts {
		word := strings.TrimSuffix(path.Base(file), ".yaml")
		if c, err := p.Policy.Find(word); err != nil {
			return err
		} else if c == nil || c.Name() != word {
			return fmt.Errorf("%s:1: %w", path.Join(dir, file), p.Policy.NoCommand(word))
		}
	}
	return p.checkRules(slices.DeleteFunc(p.Policy.Rules(), func(r *policy.Rule) bool { return isShipped(r.File) }))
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
	if _, err := ShaperOf(rule); err != nil {
		problems = append(problems, rule.Blame(err))
	}
	return errors.Join(problems...)
}
