package learn

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/cligate/cligate/policy"
)

// fill splits a command line, and then puts value in place of {}, so that it stays within its word.
func fill(line, value string) []string {
	argv, _, _ := policy.Split(line) // Lint reports a line that does not split
	for i, word := range argv {
		argv[i] = strings.ReplaceAll(word, "{}", value)
	}
	return argv
}

func (s *Shelf) line(argv []string) string { return policy.Quote(append([]string{s.name}, argv...)...) }

// vet reports a command line that names a command or an option that the table lacks.
func (s *Shelf) vet(argv []string) error {
	call, err := s.Policy.Resolve(argv)
	switch {
	case err != nil:
		return err
	case call.Stray:
		return fmt.Errorf("%s is not a known command", s.line(call.Words()))
	case len(call.Unknown) > 0:
		return fmt.Errorf("%s has no option %s", s.line(call.Words()), call.Unknown[0])
	}
	return nil
}

// find returns the command with these words, or nil.
func (s *Shelf) find(words string) *policy.Command {
	if words == "." {
		words = ""
	}
	c, _ := s.Policy.Find(strings.Fields(words)...) // a broken table is reported by the first decision
	return c
}

// commandsIn returns the command lines of this CLI that Markdown holds, on lines of their own or in code spans.
func (s *Shelf) commandsIn(markdown string) (lines [][]string) {
	fenced := false
	span, separator := regexp.MustCompile("`([^`]+)`"), regexp.MustCompile(` (?:\|\|?|&&|2?>>?|<) |; `)
	prose, before := regexp.MustCompile("`|\\w[.:!?,]$"), regexp.MustCompile(`^\s*((sudo|env|xargs|watch|time|\w+=\S*) +)*`)
	for line := range strings.Lines(strings.ReplaceAll(markdown, "\\\n", " ")) {
		var candidates []string
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "```") {
			fenced = !fenced
		} else if fenced || strings.HasPrefix(line, "$ ") || strings.HasPrefix(line, s.name+" ") && !prose.MatchString(line) {
			line, _, _ = strings.Cut(strings.TrimPrefix(line, "$ "), " # ")
			candidates = []string{line}
		} else {
			for _, m := range span.FindAllStringSubmatch(line, -1) {
				candidates = append(candidates, m[1])
			}
		}
		for _, candidate := range candidates {
			parts := []string{candidate}
			if _, operator, _ := policy.Split(candidate); operator != "" {
				parts = separator.Split(candidate, -1)
			}
			for _, part := range parts {
				if argv, _, _ := policy.Split(before.ReplaceAllString(part, "")); len(argv) > 1 && argv[0] == s.name {
					lines = append(lines, argv[1:])
				}
			}
		}
	}
	return lines
}
