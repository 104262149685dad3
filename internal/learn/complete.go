package learn

import (
	"context"
	"slices"
	"strings"
)

// Complete returns the names in a folder that begin with prefix.
func (s *Shelf) Complete(ctx context.Context, folder, prefix string) []string {
	resources, _ := s.list(folder) // reading one reports what is broken
	names := namesOf(resources)
	switch words, isCommand := strings.CutPrefix(prefix, commandKind); {
	case folder == "guides":
		for _, g := range s.ownGuides(ctx) {
			names = append(names, g.Topic)
		}
	case folder == "policy":
		names = s.wordsAfter(prefix)
	case folder == "schemas" && isCommand:
		for _, name := range s.wordsAfter(words) {
			names = append(names, commandKind+name)
		}
	case folder == "schemas":
		names = allKinds(ctx, []*Shelf{s})
	}
	begun := strings.ToLower(prefix)
	return distinct(slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(strings.ToLower(name), begun) }))
}

// wordsAfter returns the commands that differ from words only in the last word.
func (s *Shelf) wordsAfter(words string) (names []string) {
	parent := words[:strings.LastIndexByte(words, ' ')+1]
	if c := s.find(parent); c != nil {
		for _, word := range c.Words() {
			names = append(names, parent+word)
		}
	}
	return names
}
