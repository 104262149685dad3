package domain

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/cligate/cligate/policy"
)

// fitInOrder matches each operand to the glob in its place. The last glob takes any further ones.
func fitInOrder(operands, globs []string) bool {
	if len(operands) < len(globs) || len(globs) == 0 {
		return len(operands) == len(globs)
	}
	for i, operand := range operands {
		if !policy.Fits(operand, globs[min(i, len(globs)-1)]) {
			return false
		}
	}
	return true
}

func quoteGlobs(texts []string) []string {
	globs := make([]string, len(texts))
	for i, text := range texts {
		globs[i] = policy.QuoteGlob(text)
	}
	return globs
}

// instanceOf returns a text like those that fit the glob, and whether it is the only one. A wildcard
// becomes a word, which a CLI would not expand.
func instanceOf(glob string) (text string, only bool) {
	only = true
	text = regexp.MustCompile(`(?s)\\.|[*?]+|\{`).ReplaceAllStringFunc(glob, func(mark string) string {
		if mark[0] == '\\' {
			return mark[1:]
		}
		only = false
		if mark == "{" {
			return mark
		}
		return someValue
	})
	return text, only
}

// splitGlobs cuts a list at the commas that are not part of a glob.
func splitGlobs(list string) (globs []string) {
	depth, start := 0, 0
	for i := 0; i < len(list); i++ {
		switch c := list[i]; {
		case c == '\\':
			i++
		case c == '{':
			depth++
		case c == '}' && depth > 0:
			depth--
		case c == ',' && depth == 0:
			globs, start = append(globs, list[start:i]), i+1
		}
	}
	return append(globs, list[start:])
}

func globMap(many map[string]policy.Many[string]) map[string][]string {
	globs := make(map[string][]string, len(many))
	for name, list := range many {
		globs[name] = list
	}
	return globs
}

func checkGlobMap(globs map[string][]string) error {
	return policy.CheckGlobs(slices.Concat(slices.Collect(maps.Values(globs))...)...)
}

func globList(globs map[string][]string) string {
	var list []string
	for _, name := range slices.Sorted(maps.Keys(globs)) {
		list = append(list, name+"="+strings.Join(globs[name], ","))
	}
	return strings.Join(list, " ")
}
