package policy

import (
	"errors"
	"iter"
	"slices"
	"strings"
	"sync"
)

// A Command is one node of a CLI's command tree.
type Command struct {
	Path    []string
	Aliases []string
	Traits  Traits

	parent   *Command
	children []*Command
	byWord   map[string]*Command
	is       []string
	groups   []*Command
	added    bool   // by the user, not by the pack
	file     string // where it is first defined
	line     int

	// Its options, from the entries that define it. They are read at first use.
	layers  []layer
	read    sync.Once
	readErr error
	own     []Option

	// For a first word: the part that is kept apart under it.
	loaded  sync.Once
	loadErr error
	rules   []*Rule

	judged   sync.Once
	standing standing
}

type layer struct {
	options  []Option
	unread   string
	addition bool
}

func (c *Command) options() []Option {
	c.read.Do(func() {
		for _, l := range c.layers {
			e := Entry{Options: slices.Clone(l.options)}
			// An option that cannot be read stays unknown, and Lint reports it.
			c.readErr = errors.Join(c.readErr, e.parseFields(l.unread, false))
			if l.addition && !c.added { // a name that the pack has given a meaning keeps it
				e.Options = slices.DeleteFunc(e.Options, func(o Option) bool { return slices.ContainsFunc(o.Names, c.borrows) })
			}
			if len(c.own) == 0 {
				c.own = e.Options
				continue
			}
			for _, o := range e.Options {
				c.overlay(o, l.addition)
			}
		}
	})
	return c.own
}

// borrows reports whether the command has a reviewed option of this name from a group or from above.
func (c *Command) borrows(name string) bool {
	other := func(o *Option) bool { return o.Unreviewed || !slices.Contains(o.Names, name) }
	for above := c.parent; above != nil; above = above.parent {
		if !above.each(true, other) {
			return true
		}
	}
	return slices.ContainsFunc(c.groups, func(group *Command) bool { return !group.each(false, other) })
}

// Name returns the command's words.
func (c *Command) Name() string { return strings.Join(c.Path, " ") }

// Words returns every word that leads to a subcommand, sorted.
func (c *Command) Words() []string {
	words := make([]string, 0, len(c.byWord))
	for word := range c.byWord {
		words = append(words, word)
	}
	slices.Sort(words)
	return words
}

// IsGroup reports whether the command only gathers subcommands, so that any other word is unknown.
func (c *Command) IsGroup() bool { return len(c.children) > 0 && c.Traits&Operands == 0 }

// printsHelp reports whether the pack knows the command as a group. What a user's addition does alone, nobody has said.
func (c *Command) printsHelp() bool {
	return c.IsGroup() && slices.ContainsFunc(c.children, func(child *Command) bool { return !child.added })
}

func (c *Command) top() *Command {
	for len(c.Path) > 1 {
		c = c.parent
	}
	return c
}

// Options yields the options that the command accepts: its own, its groups', then the inherited ones.
func (c *Command) Options() iter.Seq[*Option] {
	return func(yield func(*Option) bool) {
		for at := c; at != nil && at.each(at != c, yield); {
			at = at.parent
		}
	}
}

// each yields the options of the command and its groups. It returns false if yield has stopped it.
func (c *Command) each(inheritedOnly bool, yield func(*Option) bool) bool {
	for i := range c.options() {
		if o := &c.own[i]; (o.Inherited || !inheritedOnly) && !yield(o) {
			return false
		}
	}
	for _, group := range c.groups {
		if !group.each(inheritedOnly, yield) {
			return false
		}
	}
	return true
}

// option returns the accepted option with exactly this name, or nil.
func (c *Command) option(name string) *Option {
	for o := range c.Options() {
		if slices.Contains(o.Names, name) {
			return o
		}
	}
	return nil
}

// nearest is option, but also finds one that belongs before the command's word.
func (c *Command) nearest(name string) *Option {
	for at := c; at != nil; at = at.parent {
		if o := at.option(name); o != nil {
			return o
		}
	}
	return nil
}

// overlay adds o. It takes the place, and the other names, of an option that it names in full.
func (c *Command) overlay(o Option, addition bool) {
	named := func(name string) bool { return slices.Contains(o.Names, name) }
	if addition && slices.ContainsFunc(c.own, func(old Option) bool {
		return !old.Unreviewed && slices.ContainsFunc(old.Names, named)
	}) {
		return
	}
	kept := c.own[:0]
	var taken []string
	for _, old := range c.own {
		if slices.ContainsFunc(old.Names, named) {
			whole := named(old.Names[0])
			old.Names = slices.DeleteFunc(slices.Clone(old.Names), named)
			if whole {
				taken, o.Inherited = append(taken, old.Names...), o.Inherited || old.Inherited
				continue
			}
		}
		kept = append(kept, old)
	}
	o.Names = slices.Concat(o.Names, taken)
	c.own = append(kept, o)
}
