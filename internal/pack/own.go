package pack

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/suggest"
	"github.com/cligate/cligate/policy"
)

// This file finds, at start, what in a user's pack would silently never apply.

// checkFolder looks at the files in the user's folder for a CLI.
func (l Library) checkFolder(name string) error {
	if !has(l.User, name) {
		return nil
	}
	entries, _ := fs.ReadDir(l.User, name) // whoever reads a file reports what is wrong with the folder
	var files []string
	for _, entry := range entries {
		files = append(files, entry.Name())
	}
	parts, _ := fs.Glob(l.User, name+"/rules/*.yml") // the pattern is valid, or matches nothing
	if parts != nil {
		return fmt.Errorf("%s would be ignored; rename it to end in .yaml", path.Join(l.UserDir, parts[0]))
	}
	for _, file := range files {
		shown := path.Join(l.UserDir, name, file)
		switch meant := suggest.Nearest(file, []string{"pack.yaml", "rules.yaml", "generate.yaml", "table.txt", "written.txt"}); {
		case strings.HasSuffix(file, "-rules.yaml"): // one to include
		case meant != file && meant != "" && (!slices.Contains(files, meant) || strings.HasSuffix(file, ".yml")):
			return fmt.Errorf("%s would be ignored; rename it to %s", shown, meant)
		case file != "rules.yaml" && file != "rules":
		case has(l.Shipped, name+"/pack.yaml"):
			return fmt.Errorf("%s would be ignored, since %s has a shipped pack; move your rules to config.yaml", shown, name)
		case !slices.Contains(files, "pack.yaml"):
			return fmt.Errorf("%s would be ignored, since there is no pack.yaml beside it", shown)
		}
	}
	return nil
}

// checkOwn reads all of a user's pack.
func (p *Pack) checkOwn(dir string) error {
	if err := errors.Join(slices.Concat(p.lintFacts(), p.lintMasks(), p.lintTemplates())...); err != nil {
		return err
	}
	if _, err := p.Policy.Find(); err != nil {
		return err
	}
	parts, _ := fs.Glob(p.FS, "rules/*.yaml") // the pattern is valid
	for _, file := range parts {
		if err := p.checkPart(path.Join(dir, file)); err != nil {
			return err
		}
	}
	own := slices.DeleteFunc(p.Policy.Rules(), func(r *policy.Rule) bool { return isShipped(r.File) })
	return cmp.Or(p.checkRules(own), errors.Join(slices.Concat(p.lintNamesInFacts(), p.lintUnused())...))
}

// checkPart holds a file in rules/ to the command that it is named after, since it is read for no other.
func (p *Pack) checkPart(file string) error {
	word := strings.TrimSuffix(path.Base(file), ".yaml")
	c, err := p.Policy.Find(word)
	if err != nil {
		return err
	}
	if c == nil || c.Name() != word {
		return fmt.Errorf("%s:1: %w", file, p.Policy.NoCommand(word))
	}
	for _, rule := range p.Policy.Rules() {
		for _, pattern := range policy.Spell(rule.Commands...) {
			if first, _, _ := strings.Cut(pattern, " "); rule.File == file && !policy.Match(first, []string{word}) {
				return rule.Blame(fmt.Errorf("this file is read only for %q, so move the rule for %q to rules.yaml", word, pattern))
			}
		}
	}
	return nil
}

// knownFacts are those that cligate itself asks for.
const knownFacts = `credentials secrets typed-secrets sources subjects spellings open-terms aliases pins target target-faults
	no-sandbox commands`

// lintUnused finds a mask that no rule names, and a fact that was meant to be one of knownFacts.
func (p *Pack) lintUnused() (problems []error) {
	var masks, facts []string
	for _, rule := range p.Policy.Rules() {
		masks, facts = append(masks, rule.Mask...), append(facts, rule.Facts()...)
	}
	for _, name := range slices.Sorted(maps.Keys(p.Masks)) {
		if p.defines("masks", name) && !slices.Contains(masks, name) && !p.overrides("masks", name) {
			problems = append(problems, fmt.Errorf("%s: no rule has `mask: %s`, so it would mask nothing", p.At("masks", name), name))
		}
	}
	for _, program := range p.Facts {
		facts = append(facts, namesIn(program).facts...)
	}
	for _, name := range slices.Sorted(maps.Keys(p.Facts)) {
		meant := suggest.Nearest(name, strings.Fields(knownFacts))
		used := slices.Contains(facts, name) || slices.Contains(p.Writable, "@"+name) || p.overrides("facts", name)
		if meant != "" && meant != name && !used && p.defines("facts", name) {
			problems = append(problems, fmt.Errorf("%s: nothing uses the fact %s; did you mean %s?", p.At("facts", name), name, meant))
		}
	}
	return problems
}
