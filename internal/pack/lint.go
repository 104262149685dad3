package pack

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/cligate/cligate/policy"
)

// Lint returns everything that is wrong with the pack. It reads all of it, and judges the examples without running them.
func (p *Pack) Lint(stage policy.Stage) []error {
	problems := append(p.Policy.Lint(stage), p.lintKeys()...)
	for _, name := range slices.Sorted(maps.Keys(p.Masks)) {
		for _, structure := range p.Masks[name] {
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
	for i, patterns := range [][]string{p.Reads, p.Helpers} {
		for _, pattern := range patterns {
			if unmatched(pattern) {
				problems = append(problems, fmt.Errorf("%s: %w", p.At([]string{"reads", "helpers"}[i], pattern), p.Policy.NoCommand(pattern)))
			}
		}
	}
	for _, template := range p.Writable {
		if name, ok := strings.CutPrefix(template, "@"); ok && p.Facts[name] == "" {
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
	if !has(p.FS, "table.txt") && !has(p.FS, "written.txt") {
		return nil // it is yet to be generated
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
	return p.Policy.LintNames(p.Policy.Rules())
}

func (p *Pack) checkNames(rule *policy.Rule) error {
	var problems []error
	for _, name := range rule.Facts() {
		if _, ok := p.Facts[name]; !ok {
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
