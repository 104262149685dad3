package policy

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// names are the patterns and options of a rule that have not been found yet. A typo would silently never apply.
type names struct{ patterns, options []string }

func (r *Rule) names() (n names) {
	if r.Shared {
		return n
	}
	if !r.expectsUnknown() {
		for _, pattern := range r.Commands {
			// A file that packs share may have a choice for each of them.
			if choices := eachChoice(pattern); choices != nil && !strings.HasSuffix(r.File, "-rules.yaml") {
				n.patterns = union(n.patterns, choices...)
			} else {
				n.patterns = union(n.patterns, pattern)
			}
		}
	}
	for _, option := range r.Plain {
		if name, _, _ := strings.Cut(option, "="); strings.HasPrefix(name, "-") {
			n.options = union(n.options, name)
		}
	}
	for _, s := range r.selectors() {
		if name := s.optionName(); name != "" {
			n.options = union(n.options, name)
		}
	}
	return n
}

func (n *names) findPatterns(commands []*Command) {
	n.patterns = slices.DeleteFunc(n.patterns, func(pattern string) bool {
		return slices.ContainsFunc(commands, func(c *Command) bool { return Match(pattern, c.Path) })
	})
}

func (n *names) find(commands []*Command) {
	n.findPatterns(commands)
	n.options = slices.DeleteFunc(n.options, func(name string) bool {
		return slices.ContainsFunc(commands, func(c *Command) bool { return c.nearest(name) != nil })
	})
}

func (n *names) problems(p *Policy) (problems []error) {
	for _, pattern := range n.patterns {
		problems = append(problems, p.NoCommand(pattern))
	}
	for _, name := range n.options {
		problems = append(problems, fmt.Errorf("none of its commands has the option %s", name))
	}
	return problems
}

// LintNames checks that rules which are part of the policy name commands and options that exist.
// It loads only the commands that they could be about.
func (p *Policy) LintNames(rules []*Rule) error {
	if err := p.load(); err != nil {
		return err
	}
	var problems []error
	for _, rule := range rules {
		missing := rule.names()
		missing.find([]*Command{p.root})
		for _, top := range p.root.children {
			if len(missing.patterns)+len(missing.options) == 0 {
				break
			}
			if !rule.global() && !slices.ContainsFunc(rule.Commands, func(pattern string) bool { return mayBegin(pattern, top.Path) }) {
				continue
			}
			below, err := p.Commands(top.Path...)
			if err != nil {
				return err
			}
			missing.find(below)
		}
		for _, err := range append(missing.problems(p), p.lintExceptions(rule)...) {
			problems = append(problems, rule.Blame(err))
		}
	}
	return errors.Join(problems...)
}

// lintExceptions finds a typo in `except` where that would let more run.
func (p *Policy) lintExceptions(rule *Rule) []error {
	loosens := rule.Lifts() || rule.Reversible || rule.Stores || len(rule.Harmless)+len(rule.Writable) > 0
	if len(rule.Except) == 0 || rule.Shared || !loosens {
		return nil
	}
	commands, err := p.Commands()
	if err != nil {
		return []error{err}
	}
	missing := (&Rule{Commands: slices.DeleteFunc(slices.Clone(rule.Except), NamesKind)}).names()
	missing.find(commands)
	return missing.problems(p)
}

func mayBegin(pattern string, word []string) bool {
	first, _, _ := strings.Cut(pattern, " ")
	return strings.Count(first, "{") != strings.Count(first, "}") || Match(first, word)
}

// LintAdditions checks that each of a user's entries took its place, and that a new command is classified.
func (p *Policy) LintAdditions(entries []Entry) error {
	for _, e := range entries {
		c, err := p.Find(e.Path...)
		if err != nil {
			return err
		} else if c == nil {
			return e.blame(p.NoCommand(e.Name()))
		}
		s := p.standing(c)
		hasOwnRule := slices.ContainsFunc(s.rules, func(r *Rule) bool { return r.File == e.File && !r.global() })
		if c.added && len(c.children) == 0 && !s.read && !hasOwnRule {
			return e.blame(fmt.Errorf("%s has no command %q; if it is a plugin, list it in `reads` or give it a rule", p.Name, e.Name()))
		}
	}
	return nil
}

// NoCommand says that a pattern matches no command, and what was likely meant.
func (p *Policy) NoCommand(pattern string) error {
	words, advice := strings.Fields(pattern), ""
	for n := 1; n <= len(words); n++ {
		c, _ := p.Find(words[:n]...) // whoever loads it reports a broken part
		switch {
		case c == nil && n == 1 && words[0] == p.Name:
			advice = "; leave out the program's name"
		case c == nil && n == 1 && len(p.root.children) == 0:
			advice = "; the pack has no table of commands, which `cligate pack generate " + p.Name + "` writes"
		case c == nil && n == 1:
			advice = "; if it is no typo, add it to the table, or match it with `when: $unknown /" + words[0] + "/`"
		case c == nil:
		case c.Name() != strings.Join(words[:n], " "):
			advice = fmt.Sprintf("; %q is another name for %q, so write that", strings.Join(words[:n], " "), c.Name())
		case n < len(words) && len(c.children) == 0:
			advice = fmt.Sprintf("; the command is %q, and what follows it is for a rule's `when`", c.Name())
		}
	}
	return fmt.Errorf("no command matches %q%s", pattern, advice)
}
