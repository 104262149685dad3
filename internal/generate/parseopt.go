package generate

import (
	"context"
	"slices"
	"strings"

	"github.com/cligate/cligate/policy"
)

// readParseopt is the source for a program that can list its commands, and whose commands print
// their options in the layout of the parse-options library.
func (s *source) readParseopt(ctx context.Context) (*command, error) {
	names, err := s.list(ctx, s.Commands...)
	if err != nil {
		return nil, err
	}
	askable, err := s.list(ctx, s.Askable...)
	if err != nil {
		return nil, err
	}
	root := &command{}
	var level []*command
	for _, name := range names {
		c := root.child(name)
		if slices.Contains(askable, name) { // any other command might take the question for an operand, and run
			level = append(level, c)
		}
	}
	for len(level) > 0 {
		s.progress("reading %d help pages", len(level))
		if err := each(ctx, level, s.readParseoptCommand); err != nil {
			return nil, err
		}
		level = nextLevel(level)
	}
	for name, args := range s.Groups {
		page, err := s.ask(ctx, args...)
		if err != nil {
			return nil, err
		}
		for _, o := range parseoptOptions(page) {
			root.child("+" + name).add(o)
		}
		if c := root.find(name); c != nil {
			c.groups = append(c.groups, name)
		}
	}
	return root, nil
}

func (s *source) readParseoptCommand(ctx context.Context, c *command) error {
	if err := s.readPage(ctx, c); err != nil {
		return err
	}
	for _, o := range parseoptOptions(c.page) {
		c.add(o)
	}
	if len(c.path) > 1 || c.page == "" {
		return nil
	}
	completions, err := s.list(ctx, c.path[0], s.Complete)
	for _, name := range completions {
		if re(`^[a-z][a-z-]*$`).MatchString(name) {
			c.child(name)
		}
	}
	return err
}

// list returns the words that the program prints, or none if it fails: a complaint is no list.
func (s *source) list(ctx context.Context, args ...string) ([]string, error) {
	output, exit, err := s.Run(ctx, append(s.expand(s.Prefix), args...)...)
	if exit != 0 {
		return nil, err
	}
	return strings.Fields(output), err
}

// Descriptions start in this column, even where that leaves only one space before them.
const parseoptColumn = 26

func parseoptOptions(page string) []option {
	var found []option
	lines := strings.Split(page+"\n", "\n")
	for i, line := range lines {
		if strings.HasPrefix(line, "    -NUM") {
			found = append(found, option{names: []string{"-#"}})
			continue
		}
		m := re(`^    (-\w\b)?(?:, )?(?:--(?:\[no-\])?(\w[\w-]*))?(.*)`).FindStringSubmatch(line)
		if m == nil || m[1]+m[2] == "" {
			continue
		}
		short, long, rest := m[1], m[2], m[3]
		var o option
		if long != "" {
			o.names = append(o.names, "--"+long)
		}
		if short != "" {
			o.names = append(o.names, short)
		}
		described := len(line)-len(rest) == parseoptColumn-1 && !strings.HasPrefix(lines[i+1], strings.Repeat(" ", parseoptColumn))
		switch {
		case strings.HasPrefix(rest, "["):
			o.arity = policy.Optional
		case re(`^ \S`).MatchString(rest) && !described:
			o.arity = policy.Value
		}
		found = append(found, o)
	}
	return found
}
