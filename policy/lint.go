package policy

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// ErrUnreviewed is in the problems that a review would settle.
var ErrUnreviewed = errors.New("nobody has reviewed")

// ErrNoStage is a Stage's error if this machine cannot set the scene, which says nothing about the pack.
var ErrNoStage = errors.New("the scene cannot be set on this machine")

// A Stage makes the world in which a rule's examples are judged.
type Stage func(Scene) (w World, strike func(), err error)

// Lint returns what is wrong with the pack: rules that are invalid, name nothing or fail their
// examples, commands that nobody classified, and options of a possible read that nobody reviewed.
func (p *Policy) Lint(stage Stage) []error {
	commands, err := p.Commands()
	if err != nil {
		return []error{err}
	}
	var problems []error
	covered := map[*Rule][]*Command{}
	for _, c := range commands {
		for _, rule := range p.standing(c).rules {
			covered[rule] = append(covered[rule], c)
		}
		for _, err := range p.lintCommand(c) {
			problems = append(problems, Entry{File: c.file, Line: c.line}.blame(err))
		}
	}
	for _, e := range p.main.Entries {
		for _, err := range p.lintEntry(e) {
			problems = append(problems, e.blame(err))
		}
	}
	for _, rule := range p.Rules() {
		if err := rule.Validate(); err != nil {
			problems = append(problems, err)
			continue
		}
		missing := rule.names()
		missing.find(covered[rule])
		missing.findPatterns(commands) // `except` may take one back
		for _, err := range append(missing.problems(p), p.TryExamples(rule, stage)...) {
			problems = append(problems, rule.Blame(err))
		}
	}
	return problems
}

func (p *Policy) lintEntry(e Entry) (problems []error) {
	for _, name := range e.Includes {
		if group := p.groups[name]; group == nil || len(group.options())+len(group.groups) == 0 || group.readErr != nil {
			problems = append(problems, fmt.Errorf("the group +%s is missing or malformed", name))
		}
	}
	if e.Traits&Form != 0 && (e.Name() != "." || len(p.root.children) > 0) {
		problems = append(problems, errors.New("%form is for the line `.` of a program with no commands"))
	}
	if target, _ := p.Find(e.Is...); target == nil {
		problems = append(problems, fmt.Errorf("%%is=%s names no command", strings.Join(e.Is, "/")))
	}
	for i, o := range e.Options {
		if slices.ContainsFunc(e.Options[:i], func(before Option) bool { return slices.Contains(before.Names, o.Names[0]) }) {
			problems = append(problems, fmt.Errorf("%s is listed twice", o.Names[0]))
		}
	}
	return problems
}

func (p *Policy) lintCommand(c *Command) (problems []error) {
	s := p.standing(c)
	classified := slices.ContainsFunc(s.rules, func(r *Rule) bool { return !r.global() && r.endsRead() && len(r.When) == 0 })
	dryRun := slices.ContainsFunc(s.rules, func(r *Rule) bool { return r.DryRun && r.canHoldFor(c) })
	name := strings.TrimSpace(p.Name + " " + c.Name())
	switch {
	case c.Traits&Unreviewed != 0:
		problems = append(problems, fmt.Errorf("%s: %w this command", name, ErrUnreviewed))
	case !s.read && !classified && !c.IsGroup():
		problems = append(problems, fmt.Errorf("%s: not classified; list it in reads, or give it an effect in a rule with no `when`", name))
	}
	var unreviewed []string
	c.each(false, func(o *Option) bool {
		if o.Unreviewed && (s.read || dryRun || o.Inherited) {
			unreviewed = append(unreviewed, o.Names[0])
		}
		return true
	})
	if c.readErr != nil {
		problems = append(problems, fmt.Errorf("%s: %w", name, c.readErr))
	}
	if len(unreviewed) > 0 {
		problems = append(problems, fmt.Errorf("%s: %w %s", name, ErrUnreviewed, strings.Join(unreviewed, " ")))
	}
	return problems
}

// canHoldFor reports whether the command has the options that the rule's `when` needs.
func (r *Rule) canHoldFor(c *Command) bool {
	possible := func(s selector) bool { return s.optionName() == "" || c.nearest(s.optionName()) != nil }
	for _, alternatives := range r.when {
		if !slices.ContainsFunc(alternatives, possible) {
			return false
		}
	}
	return true
}

// TryExamples returns the examples of a rule that do not do what they say.
func (p *Policy) TryExamples(rule *Rule, stage Stage) (problems []error) {
	if len(rule.Matches)+len(rule.Misses) == 0 {
		if !rule.Shared && (rule.conditional() || len(rule.Paths) > 0) { // its own pack answers for a shared one
			return []error{errors.New("a rule with a condition or paths needs `matches`")}
		}
		return nil
	}
	w, strike, err := stage(rule.Scene)
	if errors.Is(err, ErrNoStage) {
		return nil
	} else if err != nil {
		return []error{err}
	}
	defer strike()
	w.Fence = true // so that of several readings the one with the most to say wins
	for i, example := range slices.Concat(rule.Matches, rule.Misses) {
		argv, _, err := Split(example)
		if err != nil {
			problems = append(problems, fmt.Errorf("%q: %w", example, err))
			continue
		}
		d, err := p.Decide(argv, w)
		switch want := i < len(rule.Matches); {
		case err != nil:
			problems = append(problems, err)
		case rule.Shared && (d.Call.Stray || len(d.Call.Unknown) > 0):
		case rule.Lifts() && slices.ContainsFunc(d.Call.Given, func(g Given) bool { return g.Option.Unreviewed }):
			// It cannot apply until the review.
		case want && !rule.bites(d, w):
			problems = append(problems, fmt.Errorf("should match %q, which is %s: %s", example, d.Verdict, strings.Join(d.Reasons, "; ")))
		case !want && rule.bites(d, w):
			problems = append(problems, fmt.Errorf("should miss %q", example))
		}
	}
	return problems
}

// bites reports whether the rule had a say. One that only names paths has when one of them is foreign.
func (r *Rule) bites(d Decision, w World) bool {
	if !slices.Contains(d.Rules, r) {
		ready, _, _ := r.applies(d.Call, w) // the refusal that a retry answers may hang on facts that an example lacks
		return len(r.Retry) > 0 && ready
	}
	if len(r.Effect) > 0 || len(r.paths)+len(r.chdir) == 0 {
		return true
	}
	h := hearing{policy: &Policy{}, world: w, Decision: Decision{Call: d.Call}}
	h.apply(r, "", nil)
	return len(h.Effects) > 0 || len(r.chdir) > 0 && !w.Holds(d.Call.Dir)
}
