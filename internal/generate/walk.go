package generate

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/cligate/cligate/policy"
)

// A program that invents commands without end is refused, not followed.
const (
	maxDepth    = 8
	maxCommands = 5000
	parallel    = 4
)

// each runs do on several commands at once.
func each(ctx context.Context, commands []*command, do func(context.Context, *command) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(parallel)
	for _, c := range commands {
		group.Go(func() error { return do(ctx, c) })
	}
	return group.Wait()
}

// walk reads the help page of every command, a level at a time.
func (s *source) walk(ctx context.Context) (*command, error) {
	root := &command{}
	for path := range s.Hidden {
		root.reach(words(path)...)
	}
	total := 0
	for level := []*command{root}; len(level) > 0; {
		total += len(level)
		depth := len(level[0].path)
		if total > maxCommands || depth > maxDepth {
			return nil, fmt.Errorf("its help lists more than %d commands or %d levels", maxCommands, maxDepth)
		}
		err := s.checkSkips(root, depth)
		if err == nil && s.guessed && depth == 1 {
			s.question, err = s.chooseQuestion(ctx, root)
		}
		if err != nil {
			return nil, err
		}
		if s.question == noQuestion {
			for i := range root.options { // the one page there is speaks for all commands
				root.options[i].inherited = true
			}
			break
		}
		s.progress("reading %d help pages", len(level))
		if err := each(ctx, level, s.readPage); err != nil {
			return nil, err
		}
		if err := s.understand(ctx, root, level); err != nil {
			return nil, err
		}
		if depth == 0 && len(root.options) == 0 && subcommands(root.page, s.CLI) == nil && (s.Hidden != nil || len(root.children) == 0) {
			return nil, s.nothingFound()
		}
		level = nextLevel(level)
	}
	for _, c := range root.all()[1:] {
		if !hasParentsPage(root, c) {
			link(root, c, aliases(c.page))
		}
	}
	return root, nil
}

// hasParentsPage finds a command with no page of its own, which often gets its parent's.
func hasParentsPage(root, c *command) bool {
	return c.page == root.find(c.path[:len(c.path)-1]...).page
}

// addUsageCommands adds the subcommands that appear only in their parent's usage lines.
func (s *source) addUsageCommands(root *command) {
	for _, c := range root.children {
		if len(c.children) > 0 {
			continue
		}
		for _, operands := range usages(c.page, s.spell(c)) {
			if m := re(`^([a-z][a-z-]*)( |$)`).FindStringSubmatch(operands); m != nil {
				c.child(m[1])
			}
		}
		for i := range c.options {
			c.options[i].inherited = len(c.children) > 0
		}
	}
}

// fill gives a command what its own page says.
func (s *source) fill(root, c *command) {
	page := c.page
	// A page about some other command means that the program passed the words on to it.
	if other := usagePath(page); c != root && len(other) > 0 && other[0] != c.path[0] && root.find(other[0]) != nil {
		c.is = other
		return
	}
	cobrasLayout := re(`(?m)^ +(-\w, )?--\w`).MatchString(page) && !re(`(?m)^ +USAGE *$`).MatchString(page)
	for _, o := range options(page) {
		o.unsure = !cobrasLayout
		c.add(o)
	}
	for _, sub := range subcommands(page, s.spell(c)) {
		child := c.reach(sub.words...)
		child.aliases, child.summary, child.usage = sub.aliases, sub.summary, sub.usage
	}
	if first, _, _ := strings.Cut(strings.TrimSpace(page), "\n"); c.summary == "" && !re(`(?i)^usage|:$`).MatchString(first) {
		c.summary = first
	}
}

// link turns the spellings on a command's page into its aliases, or makes it an alias of the first one.
func link(root, c *command, spellings [][]string) {
	if c.is != nil {
		return
	}
	parent := c.path[:len(c.path)-1]
	for i, spelling := range spellings {
		name := spelling[len(spelling)-1]
		if len(spelling) > 1 { // a whole command line, from the program's name on
			path := spelling[1:]
			if !slices.Equal(path[:len(path)-1], parent) {
				if first := root.find(path...); i == 0 && first != nil && first.is == nil && sameOptions(first, c) {
					c.is = path
				}
				continue
			}
		}
		if root.find(parent...).find(name) == nil && !slices.Contains(c.aliases, name) {
			c.aliases = append(c.aliases, name)
		}
	}
}

func sameOptions(a, b *command) bool {
	return slices.EqualFunc(a.options, b.options, func(x, y option) bool { return slices.Equal(x.names, y.names) && x.arity == y.arity })
}

// readHelp is the source for every style that has only help pages to go by.
func (s *source) readHelp(ctx context.Context) (*command, error) {
	root, err := s.walk(ctx)
	if err != nil {
		return nil, err
	}
	if s.Globals != nil {
		page, err := s.ask(ctx, s.Globals...)
		if err != nil {
			return nil, err
		}
		for _, o := range options(page) {
			o.inherited = true
			root.add(o)
		}
	}
	switch s.Style {
	case styleCobra:
		// Cobra gives every command this option, whether or not its page says so.
		for _, c := range root.all() {
			c.remove("--help")
		}
		root.add(option{names: []string{"--help", "-h"}, inherited: true})
		root.hoist()
	case styleHelp:
		s.addUsageCommands(root)
	}
	s.addUnlisted(root)
	return root, nil
}

// addUnlisted adds the options that no page shows, from the recipe's `hidden` and `like`.
func (s *source) addUnlisted(root *command) {
	for path, hidden := range s.Hidden {
		c := root.find(words(path)...)
		for _, spellings := range hidden {
			names := strings.Split(spellings, ",")
			c.remove(names[0])
			c.add(option{names: names, arity: policy.Value})
		}
	}
	for path, others := range s.Like {
		for _, other := range others {
			if from := root.find(words(other)...); from != nil {
				for _, o := range from.options {
					root.reach(words(path)...).add(o)
				}
			}
		}
	}
}
