package policy

import "slices"

// A standing is what holds for a command whatever its options are.
type standing struct {
	rules []*Rule
	read  bool
	group bool
}

func (p *Policy) standing(c *Command) standing {
	c.judged.Do(func() { c.standing = p.ownStanding(c, c.Path) })
	return c.standing.with(p.layered, c.Path)
}

func (p *Policy) ownStanding(c *Command, words []string) standing {
	return standing{read: MatchAny(p.Reads, words), group: c.printsHelp()}.with(p.main.Rules, words).with(c.top().rules, words)
}

// with adds the rules that are about the command with these words.
func (s standing) with(rules []*Rule, words []string) standing {
	s.rules = slices.Clip(s.rules)
	for _, rule := range rules {
		if rule.covers(words) && !s.exceptedBy(rule) {
			s.rules = append(s.rules, rule)
		}
	}
	return s
}

// exceptedBy reports whether the rule's `except` names this kind of command.
func (s standing) exceptedBy(rule *Rule) bool {
	return s.read && slices.Contains(rule.Except, "$reads") || s.group && slices.Contains(rule.Except, "$groups")
}

// RulesFor returns the rules that can apply to a command, and whether it is listed as a read.
func (p *Policy) RulesFor(c *Command) (rules []*Rule, read bool) {
	s := p.standing(c)
	return s.rules, s.read
}

// Usual returns the verdict that a command has before its options and operands are looked at.
func (p *Policy) Usual(c *Command, fence bool) Verdict {
	s, verdict := p.standing(c), Confirm
	if (s.read || c.printsHelp()) && !p.Draft && c.Traits&Unreviewed == 0 {
		verdict = ReadOnly
	}
	for _, rule := range s.rules {
		// A command that is listed as a read is one in some form, so a rule with `unless` is not the usual case.
		if len(rule.When)+len(rule.Target) > 0 || s.read && rule.conditional() {
			continue
		}
		switch {
		case rule.refuses():
			return Never
		case rule.Fence && fence:
			verdict = BuildFence
		case verdict == ReadOnly && rule.endsRead():
			verdict = Confirm
		}
	}
	return verdict
}
