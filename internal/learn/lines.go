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
	separator := regexp.MustCompile(` (?:\|\|?|&&|2?>>?|<) |; `)
	wrappers := regexp.MustCompile(`^\s*((sudo|env|xargs|watch|time|\w+=\S*) +)*`)
	for _, code := range s.codeIn(markdown) {
		parts := []string{code}
		if _, operator, _ := policy.Split(code); operator != "" {
			parts = separator.Split(code, -1)
		}
		for _, part := range parts {
			argv, _, _ := policy.Split(wrappers.ReplaceAllString(part, ""))
			if len(argv) > 1 && argv[0] == s.name {
				lines = append(lines, argv[1:])
			}
		}
	}
	return lines
}

// codeIn returns each line and each span of Markdown that may be shell.
func (s *Shelf) codeIn(markdown string) (code []string) {
	span := regexp.MustCompile("`([^`]+)`")
	prose := regexp.MustCompile("`|\\w[.:!?,]$")
	fenced := false
	for line := range strings.Lines(strings.ReplaceAll(markdown, "\\\n", " ")) {
		line = strings.TrimSpace(line)
		switch {
		case strings.HasPrefix(line, "```"):
			fenced = !fenced
		case fenced, strings.HasPrefix(line, "$ "), strings.HasPrefix(line, s.name+" ") && !prose.MatchString(line):
			command, _, _ := strings.Cut(strings.TrimPrefix(line, "$ "), " # ")
			code = append(code, command)
		default:
			for _, m := range span.FindAllStringSubmatch(line, -1) {
				code = append(code, m[1])
			}
		}
	}
	return code
}
