package policy

import "slices"

// This file builds the tree of commands from a table's entries.

// enter returns the subcommand that word leads to, loaded, or nil.
func (p *Policy) enter(c *Command, word string) (*Command, error) {
	child := c.byWord[word]
	switch {
	case child == nil:
		return nil, nil
	case child.is != nil:
		return p.Find(child.is...)
	case c == p.root:
		child.loaded.Do(func() { child.loadErr = p.loadUnder(child) })
		if child.loadErr != nil {
			return nil, child.loadErr
		}
	}
	return child, nil
}

func (p *Policy) loadUnder(top *Command) error {
	part, err := p.loadPart(top.Path[0])
	if err != nil {
		return err
	}
	top.rules = part.Rules
	if len(part.Entries) == 0 {
		return nil
	}
	// Other decisions are under way, so touch nothing outside top. The main part's corrections stay on top.
	for _, entries := range [][]Entry{part.Entries, p.main.Entries} {
		for _, e := range entries {
			if len(e.Path) > 0 && e.Path[0] == top.Path[0] {
				e.Includes = slices.DeleteFunc(slices.Clone(e.Includes), func(g string) bool { return p.groups[g] == nil })
				p.defineUnder(top, e.Path[1:], e)
			}
		}
	}
	return nil
}

func (p *Policy) addEntries(entries []Entry) {
	for _, e := range entries {
		if e.Group != "" {
			p.define(p.group(e.Group), e)
		} else if e.Traits&Form == 0 {
			p.defineUnder(p.root, e.Path, e)
		}
	}
	for _, e := range entries {
		if e.Traits&Form != 0 {
			form := &Command{Traits: p.root.Traits, groups: slices.Clone(p.root.groups), layers: slices.Clone(p.root.layers)}
			p.define(form, e)
			p.forms = append(p.forms, form)
		}
	}
}

func (p *Policy) group(name string) *Command {
	if p.groups[name] == nil {
		p.groups[name] = &Command{}
	}
	return p.groups[name]
}

// defineUnder defines the command that words lead to from c, and creates what is missing on the way.
func (p *Policy) defineUnder(c *Command, words []string, e Entry) {
	for _, word := range words {
		child := c.byWord[word]
		if child == nil {
			if e.Addition && !c.added && c != p.root && len(c.children) == 0 {
				return // a subcommand would escape the rules of the command that it was put under
			}
			child = &Command{parent: c, Path: append(slices.Clip(c.Path), word), added: e.Addition}
			if c.byWord == nil {
				c.byWord = map[string]*Command{}
			}
			c.byWord[word], c.children = child, append(c.children, child)
		}
		c = child
	}
	p.define(c, e)
}

func (p *Policy) define(c *Command, e Entry) {
	if c.file == "" {
		c.file, c.line = e.File, e.Line
	}
	if e.Addition && e.Traits&Unreviewed == 0 {
		c.Traits &^= Unreviewed
	}
	if e.Addition && !c.added { // the pack has said how this command is read
		e.Traits, e.Is, e.Aliases = e.Traits&Open, nil, nil
	}
	c.Traits |= e.Traits
	if e.Is != nil && !slices.Equal(e.Is, c.Path) {
		c.is = e.Is
	}
	for _, alias := range e.Aliases {
		if c.parent != nil && !slices.Contains(c.Aliases, alias) && (!e.Addition || c.parent.byWord[alias] == nil) {
			c.parent.byWord[alias], c.Aliases = c, append(c.Aliases, alias)
		}
	}
	for _, name := range e.Includes {
		if group := p.group(name); !slices.Contains(c.groups, group) && !group.reaches(c) {
			c.groups = append(c.groups, group)
		}
	}
	c.layers = append(c.layers, layer{e.Options, e.unread, e.Addition})
}

func (c *Command) reaches(other *Command) bool {
	return c == other || slices.ContainsFunc(c.groups, func(g *Command) bool { return g.reaches(other) })
}
