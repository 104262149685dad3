package generate

import (
	"slices"
	"strings"

	"github.com/cligate/cligate/policy"
)

type option struct {
	names     []string // with their dashes, long first
	arity     policy.Arity
	inherited bool   // subcommands have it too
	unsure    bool   // where it was found, an option that takes a value looks like any other
	global    bool   // the help page lists it as coming from a parent
	text      string // its description, used only to recognise it on another page
}

// A command is what a source found out about one command.
type command struct {
	path     []string
	aliases  []string
	is       []string // the command elsewhere that this one stands for
	groups   []string
	options  []option
	operands []string
	usage    string // what follows its name in its parent's list
	summary  string
	page     string
	children []*command
}

func (c *command) String() string { return strings.Join(c.path, " ") }

// child returns the subcommand of that name, adding it if it is new.
func (c *command) child(name string) *command {
	if found := c.find(name); found != nil {
		return found
	}
	added := &command{path: append(slices.Clone(c.path), name)}
	c.children = append(c.children, added)
	return added
}

// reach is child, for a whole path.
func (c *command) reach(path ...string) *command {
	for _, word := range path {
		c = c.child(word)
	}
	return c
}

func (c *command) find(path ...string) *command {
	if len(path) == 0 {
		return c
	}
	for _, child := range c.children {
		if child.path[len(c.path)] == path[0] {
			return child.find(path[1:]...)
		}
	}
	return nil
}

// all returns the command and everything below it, parents first.
func (c *command) all() []*command {
	all := []*command{c}
	for _, child := range c.children {
		all = append(all, child.all()...)
	}
	return all
}

func nextLevel(level []*command) (next []*command) {
	for _, c := range level {
		next = append(next, c.children...)
	}
	return next
}

func (c *command) option(name string) *option {
	for i := range c.options {
		if slices.Contains(c.options[i].names, name) {
			return &c.options[i]
		}
	}
	return nil
}

// add gives the command an option, under those of its names that are still free.
func (c *command) add(o option) {
	o.names = slices.DeleteFunc(slices.Clone(o.names), func(name string) bool { return c.option(name) != nil })
	const long = 3 // bytes; names of that length or more come first, in the order that they have
	slices.SortStableFunc(o.names, func(a, b string) int { return min(len(b), long) - min(len(a), long) })
	if len(o.names) > 0 {
		c.options = append(c.options, o)
	}
}

func (c *command) remove(name string) {
	c.options = slices.DeleteFunc(c.options, func(o option) bool { return o.names[0] == name })
}

// hoist marks the options that subcommands inherit, and drops their repeats below.
// A subcommand's own option of the same name stays: it may mean something else.
func (c *command) hoist() {
	below := slices.DeleteFunc(c.all()[1:], func(d *command) bool { return d.is != nil })
	for i := range c.options {
		o := &c.options[i]
		var repeats []*command
		for _, d := range below {
			if r := d.option(o.names[0]); r != nil && slices.Equal(r.names, o.names) && r.text == o.text {
				repeats = append(repeats, d)
				o.inherited = o.inherited || r.global
			}
		}
		o.inherited = o.inherited || len(below) > 0 && len(repeats) == len(below)
		if o.inherited {
			for _, d := range repeats {
				d.remove(o.names[0])
			}
		}
	}
	for _, child := range c.children {
		child.hoist()
	}
}
