// Package lists holds the steps on lists of words that the facts of several packs take.
package lists

import (
	"cmp"
	"slices"
	"strings"
)

// Distinct returns each value once, sorted. It leaves its argument as it is.
func Distinct[T cmp.Ordered](values []T) []T {
	return slices.Compact(slices.Sorted(slices.Values(values)))
}

// Rest returns the words after the first, if there are any.
func Rest(words []string) []string { return words[min(1, len(words)):] }

// WithValues returns those of some NAME=VALUE pairs that have a value.
func WithValues(pairs ...string) (filled []string) {
	for _, pair := range pairs {
		if _, value, _ := strings.Cut(pair, "="); value != "" {
			filled = append(filled, pair)
		}
	}
	return filled
}

// HasPart reports whether a text holds any of the parts.
func HasPart(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// HasPrefix reports whether a text begins with any of the prefixes.
func HasPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// HasSuffix reports whether a text ends with any of the suffixes.
func HasSuffix(text string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(text, suffix) })
}
