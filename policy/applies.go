package policy

import (
	"cmp"
	"slices"
	"strconv"
)

// This file evaluates what selector.go has parsed.

// A scope is what a selector is evaluated in.
type scope struct {
	call  *Call
	world World
	rule  *Rule
}

// applies reports whether the rule's conditions hold, and which option or target made them. If they cannot be
// evaluated, the answer is the one that counts against the call, and open says why.
func (r *Rule) applies(call *Call, w World) (ok bool, option string, open error) {
	if r.Lifts() && (len(call.Unknown) > 0 || call.Stray && !r.expectsUnknown()) {
		return false, "", nil
	}
	in := scope{call, w, r}
	for _, c := range r.when {
		switch by, err := c.holds(in); {
		case err != nil:
			open = err
		case by == nil:
			return false, "", nil
		case option == "" && !by.not:
			option = by.optionName()
		}
	}
	for _, c := range r.unless {
		if by, err := c.holds(in); err != nil {
			open = err
		} else if by != nil {
			return false, "", nil
		}
	}
	ok, place, err := r.onTarget(in)
	if !ok {
		return false, "", nil
	}
	open = cmp.Or(err, open)
	onlyTightens := !r.Lifts() && (r.Restricts() || r.Masks())
	return open == nil || onlyTightens, cmp.Or(option, place), open
}

func (r *Rule) expectsUnknown() bool { return len(r.when) > 0 && r.when[0][0].subject == "$unknown" }

// holds returns the selector that makes the condition true, or nil. It fails only if that leaves the answer open.
func (c condition) holds(in scope) (by *selector, open error) {
	for i, s := range c {
		if values, err := s.values(in); err != nil {
			open = err
		} else if found := len(values) > 0; found != s.not {
			return &c[i], nil
		}
	}
	return nil, open
}

func (s selector) values(in scope) ([]string, error) {
	values, err := s.start(in)
	for _, step := range s.steps {
		if err != nil || len(values) == 0 {
			break
		}
		values, err = step.apply(values, in)
	}
	return values, err
}

// start returns the subject's values, before any step.
func (s selector) start(in scope) ([]string, error) {
	call := in.call
	if name := s.optionName(); name != "" {
		values := in.option(name, strconv.FormatBool(name == s.subject))
		if in.rule.Deep && len(s.steps) > 0 {
			return in.chosen(name, values)
		}
		return values, nil
	}
	switch s.subject {
	case "--*":
		var values []string
		for _, g := range call.Given {
			values = append(values, g.Value)
		}
		return values, nil
	case "args":
		return call.Argv, nil
	case "$--":
		if call.dashes < 0 {
			return nil, nil
		}
		return call.Operands[call.dashes:], nil
	case "$unknown":
		if !call.Stray {
			return nil, nil
		}
		return call.Operands[:1], nil
	}
	if s.subject[0] == '@' {
		return in.world.fact(s.subject[1:], call)
	}
	switch from, rest, _ := operandRange(s.subject); {
	case from >= len(call.Operands):
		return nil, nil
	case rest:
		return call.Operands[from:], nil
	default:
		return call.Operands[from : from+1], nil
	}
}

// option returns the values of an option. A flag has one only if it ends up in flagState, which is "true" or "false".
func (in scope) option(name, flagState string) (values []string) {
	if len(in.call.Given) == 0 {
		return nil
	}
	at := in.call.Command
	for in.rule.global() && at.parent != nil {
		at = at.parent
	}
	o := at.nearest(name)
	if o == nil && in.rule.global() {
		o = in.call.Command.nearest(name)
	}
	// A subcommand may declare an inherited option again.
	values = in.call.values(o, func(given *Option) bool {
		return given == o || o.Inherited && given.Names[0] == o.Names[0]
	}, flagState)
	if flagState == "false" {
		return slices.DeleteFunc(values, func(v string) bool { return v != "false" })
	}
	return values
}
