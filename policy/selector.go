package policy

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A selector picks values out of a call: a subject, then steps.
type selector struct {
	words   []string
	not     bool
	subject string
	steps   []step
}

// A condition holds if any of its selectors does.
type condition []selector

// A scope is what a selector is evaluated in.
type scope struct {
	call  *Call
	world World
	rule  *Rule
}

func parseCondition(text string) (condition, error) {
	words, err := tokenize(text)
	if err != nil {
		return nil, err
	}
	var c condition
	for {
		end := slices.Index(words, "or")
		if end < 0 {
			end = len(words)
		}
		s, err := newSelector(words[:end])
		if c = append(c, s); err != nil || end == len(words) {
			return c, err
		}
		words = words[end+1:]
	}
}

func parseSelector(text string) (selector, error) {
	c, err := parseCondition(text)
	if err != nil {
		return selector{}, err
	}
	if len(c) > 1 || c[0].not {
		return selector{}, errors.New("a selector of paths has no `or` or `not`; list several")
	}
	return c[0], nil
}

// tokenize splits at spaces, except inside /regexp/ and jq{program}.
func tokenize(text string) (words []string, err error) {
	for text = strings.Join(strings.Split(text, "\n"), " ") + " "; ; {
		if text = strings.TrimLeft(text, " "); text == "" {
			return words, nil
		}
		end := strings.IndexByte(text, ' ')
		if open := strings.IndexByte(text, '/'); open == 0 || open == 1 && text[0] == '!' {
			length := strings.Index(text[open+1:], "/ ")
			if length < 0 {
				return nil, errors.New("a regexp has no closing /")
			}
			end = open + length + 2
		} else if strings.HasPrefix(text, "jq{") {
			for end = 3; strings.Count(text[:end], "{") > strings.Count(text[:end], "}"); {
				length := strings.IndexByte(text[end:], '}')
				if length < 0 {
					return nil, errors.New("jq{ has no closing }")
				}
				end += length + 1
			}
		}
		words, text = append(words, text[:end]), text[end:]
	}
}

func newSelector(words []string) (s selector, err error) {
	s.words = words
	if s.not = len(words) > 0 && words[0] == "not"; s.not {
		words = words[1:]
	}
	if len(words) == 0 {
		return s, errors.New("a subject is missing")
	}
	s.subject, words = words[0], words[1:]
	if _, _, operand := operandRange(s.subject); !operand && !strings.ContainsAny(s.subject[:1], "-@") &&
		!slices.Contains([]string{"args", "$--", "$unknown"}, s.subject) {
		return s, fmt.Errorf("%q is not a subject; use an option, $1, $2+, $*, $--, $unknown, args or @fact", s.subject)
	}
	for len(words) > 0 {
		var next step
		if next, words, err = parseStep(words); err != nil {
			return s, err
		}
		s.steps = append(s.steps, next)
	}
	return s, nil
}

// operandRange reads $*, $N and $N+.
func operandRange(subject string) (from int, rest, ok bool) {
	if subject == "$*" {
		return 0, true, true
	}
	number, rest := strings.CutSuffix(subject, "+")
	if !strings.HasPrefix(number, "$") || number == "$--" || number == "$unknown" {
		return 0, false, false
	}
	n, err := strconv.Atoi(number[1:])
	return n - 1, rest, err == nil && n > 0
}

// optionName returns the option that the selector is about, or "".
func (s selector) optionName() string {
	if s.subject[0] != '-' || s.subject == "--*" {
		return ""
	}
	return strings.TrimSuffix(s.subject, "=false")
}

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

// holds returns the selector that makes the condition true, or nil. It fails only if that leaves the answer open.
func (c condition) holds(in scope) (by *selector, open error) {
	for i, s := range c {
		if values, err := s.values(in); err != nil {
			open = err
		} else if len(values) > 0 != s.not {
			return &c[i], nil
		}
	}
	return nil, open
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
	return open == nil || !r.Lifts() && (r.Restricts() || r.Masks()), cmp.Or(option, place), open
}

func (r *Rule) expectsUnknown() bool { return len(r.when) > 0 && r.when[0][0].subject == "$unknown" }
