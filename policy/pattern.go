package policy

import (
	"path"
	"slices"
	"strings"
)

// Match reports whether a command's words fit a pattern such as "config get-*", "{rm,mv} **", "** list" or ".".
func Match(pattern string, words []string) bool {
	before, choices, after, ok := cutChoices(pattern)
	if !ok {
		return matchPlain(pattern, words)
	}
	// Most patterns fail on their first word, before any choice has to be spelled out.
	first, _, plainFirst := strings.Cut(pattern[:strings.IndexByte(pattern, '{')], " ")
	if plainFirst && (len(words) == 0 || !matchPlain(first, words[:1])) {
		return false
	}
	for choice := range strings.SplitSeq(choices, ",") {
		if Match(before+strings.TrimSpace(choice)+after, words) {
			return true
		}
	}
	return false
}

// Spell writes out the choices in the patterns' braces.
func Spell(patterns ...string) (spelled []string) {
	for _, pattern := range patterns {
		before, choices, after, ok := cutChoices(pattern)
		if !ok {
			spelled = append(spelled, pattern)
			continue
		}
		for choice := range strings.SplitSeq(choices, ",") {
			spelled = append(spelled, Spell(before+strings.TrimSpace(choice)+after)...)
		}
	}
	return spelled
}

// cutChoices cuts a pattern around the first braces that close.
func cutChoices(pattern string) (before, choices, after string, ok bool) {
	end := strings.IndexByte(pattern, '}')
	start := strings.LastIndexByte(pattern[:max(end, 0)], '{')
	if start < 0 {
		return "", "", "", false
	}
	return pattern[:start], pattern[start+1 : end], pattern[end+1:], true
}

func matchPlain(pattern string, words []string) bool {
	if pattern == "." {
		return len(words) == 0
	}
	for want := range strings.FieldsSeq(pattern) {
		_, pattern, _ = strings.Cut(pattern, want)
		if want == "**" {
			return matchEnd(pattern, words)
		}
		if len(words) == 0 {
			return false
		}
		if ok, _ := path.Match(want, words[0]); !ok {
			return false
		}
		words = words[1:]
	}
	return len(words) == 0
}

// matchEnd reports whether the last of the words, however many, fit a pattern.
func matchEnd(pattern string, words []string) bool {
	for from := len(words); from >= 0; from-- {
		if matchPlain(pattern, words[from:]) {
			return true
		}
	}
	return false
}

// NamesKind reports whether an item of a rule's `except` stands for a kind of command, and is no pattern.
func NamesKind(item string) bool { return item == "$reads" || item == "$groups" }

// MatchAny reports whether the words fit one of the patterns.
func MatchAny(patterns, words []string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return Match(pattern, words) })
}

// eachChoice returns the pattern once for each choice in its innermost braces, with that choice made.
func eachChoice(pattern string) (patterns []string) {
	for done := 0; ; {
		before, choices, after, ok := cutChoices(pattern[done:])
		if !ok {
			return patterns
		}
		for choice := range strings.SplitSeq(choices, ",") {
			patterns = append(patterns, pattern[:done]+before+strings.TrimSpace(choice)+after)
		}
		done = len(pattern) - len(after)
	}
}
