package policy

import (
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
		c = append(c, s)
		if err != nil || end == len(words) {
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
	text = strings.ReplaceAll(text, "\n", " ") + " "
	for {
		text = strings.TrimLeft(text, " ")
		if text == "" {
			return words, nil
		}
		end, err := tokenEnd(text)
		if err != nil {
			return nil, err
		}
		words = append(words, text[:end])
		text = text[end:]
	}
}

// tokenEnd returns where the first word of text ends. text ends in a space.
func tokenEnd(text string) (int, error) {
	switch {
	case strings.HasPrefix(text, "/") || strings.HasPrefix(text, "!/"):
		start := strings.IndexByte(text, '/') + 1
		length := strings.Index(text[start:], "/ ")
		if length < 0 {
			return 0, errors.New("a regexp has no closing /")
		}
		return start + length + len("/"), nil
	case strings.HasPrefix(text, "jq{"):
		end := len("jq{")
		for strings.Count(text[:end], "{") > strings.Count(text[:end], "}") {
			length := strings.IndexByte(text[end:], '}')
			if length < 0 {
				return 0, errors.New("jq{ has no closing }")
			}
			end += length + 1
		}
		return end, nil
	}
	return strings.IndexByte(text, ' '), nil
}

func newSelector(words []string) (s selector, err error) {
	s.words = words
	s.not = len(words) > 0 && words[0] == "not"
	if s.not {
		words = words[1:]
	}
	if len(words) == 0 {
		return s, errors.New("a subject is missing")
	}
	s.subject, words = words[0], words[1:]
	if !isSubject(s.subject) {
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

func isSubject(word string) bool {
	_, _, isOperand := operandRange(word)
	isOptionOrFact := word[0] == '-' || word[0] == '@'
	return isOperand || isOptionOrFact || word == "args" || word == "$--" || word == "$unknown"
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
