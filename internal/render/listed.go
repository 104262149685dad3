package render

import (
	"fmt"
	"strings"
)

// maxNames bounds a line of names, in bytes.
const maxNames = 120

// Wrapped puts names after a verb, on as few lines as are readable.
func Wrapped(verb string, names []string) (lines []string) {
	for _, name := range names {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(name) < maxNames {
			lines[last] += ", " + name
		} else {
			lines = append(lines, verb+" "+name)
		}
	}
	return lines
}

// Listed is Wrapped with the number of the names on the first line, if they need several.
func Listed(verb string, names []string) []string {
	lines := Wrapped(verb, names)
	if len(lines) > 1 {
		lines[0] = fmt.Sprintf("%s %d:%s", verb, len(names), strings.TrimPrefix(lines[0], verb))
	}
	return lines
}

// Heads joins lists of lines with the first of each ahead, so that a long list does not push the next out of sight.
func Heads(lists ...[]string) (lines []string) {
	var rest []string
	for _, list := range lists {
		if len(list) > 0 {
			lines, rest = append(lines, list[0]), append(rest, list[1:]...)
		}
	}
	return append(lines, rest...)
}
