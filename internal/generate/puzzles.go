package generate

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

const maxPuzzles = 10

const (
	emptyPage = "it is empty"
	crashed   = "the program crashed"
)

// puzzle says why a command's page was not understood, or returns "". A table that lacks most commands would pass for a whole one.
func (s *source) puzzle(c *command) string {
	switch {
	case strings.TrimSpace(c.page) == "":
		return emptyPage
	case re(`(?m)^(Traceback \(most recent call last\)|panic: |\s+at .*:\d+:\d+\)?$)`).MatchString(c.page):
		return crashed
	case c.is != nil:
		return ""
	}
	usage := re(`(?im)^\s*(?:usage:?\s+\S+|` + word + ` [[<]).*`).FindString(c.page)
	takesCommand := re(`(?i)[ <[{](sub-?)?commands?\b`).MatchString(usage)
	for _, section := range sections(c.page) {
		if why := section.puzzle(c, takesCommand); why != "" {
			return why
		}
	}
	if s.guessed && len(c.path)+len(c.children) == 0 && re(`<(sub)?command>| (SUB)?COMMAND\b`).MatchString(usage) {
		return "its usage takes a command, and it lists none"
	}
	return ""
}

// puzzle says why the section seems to list commands of c that have not been read, or returns "".
func (s section) puzzle(c *command, takesCommand bool) string {
	rows := s.rows()
	named := slices.DeleteFunc(slices.Clone(rows), func(row string) bool { return !looksLikeCommand(row) })
	if s.listsCommands() {
		if len(rows) > 0 && len(c.children) == 0 && (takesCommand || len(named) > 0) {
			return fmt.Sprintf("no command could be read under %q, from rows such as %.60q", s.heading, rows[0])
		}
		return ""
	}
	isKnownGroup := len(c.path) > 0 && len(c.children) > 0
	if !takesCommand || isKnownGroup || re(otherHeadings).MatchString(s.heading) {
		return ""
	}
	if len(named) >= 3 && c.find(re(word).FindString(named[0])) == nil {
		return fmt.Sprintf("rows such as %.60q may be commands, but %q is no known heading for them", named[0], s.heading)
	}
	return ""
}

// looksLikeCommand reports whether a row is a word and its summary, perhaps after a bullet, and is no option.
func looksLikeCommand(row string) bool {
	return re(`^\W{0,3}[a-z][\w:-]*(\t|  | [-:] )\s*\S`).MatchString(row) && (row[0] != '-' || row[1] == ' ')
}

// understand fills in each command of a level from its page, and fails if one is not understood.
func (s *source) understand(ctx context.Context, root *command, level []*command) error {
	var puzzles []string
	for _, c := range level {
		if slices.Contains(s.Skip, c.String()) || c != root && hasParentsPage(root, c) {
			continue
		}
		s.fill(root, c)
		if !s.exact || c == root && c.page == "" { // nothingFound says so
			continue
		}
		why, err := s.completed(ctx, c, s.puzzle(c))
		if err != nil {
			return err
		}
		if why != "" {
			puzzles = append(puzzles, fmt.Sprintf("\n  %s: %s", s.spell(c), why))
		}
	}
	if puzzles == nil {
		return nil
	}
	return fmt.Errorf("help pages not understood: %d%s\n"+
		"Nothing was written. In %s, `skip` leaves a command's page unread, and `hidden` names the commands that it lists",
		len(puzzles), strings.Join(puzzles[:min(len(puzzles), maxPuzzles)], ""), recipeFile)
}

// spell gives a command from the program's name on.
func (s *source) spell(c *command) string { return strings.TrimSpace(s.CLI + " " + c.String()) }
