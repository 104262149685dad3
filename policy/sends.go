package policy

import (
	"strings"
)

// This file is for a client whose commands are not among its words but in a text that it sends, as SQL is.
// Only a grant names such a command as a word.

// named replaces each reading by one for every command that the fact `commands` names, as words with spaces between them.
// Words that the table lacks below a command are left out.
func (p *Policy) named(readings []*Call, w World) (all []*Call, opaque string, err error) {
	for _, reading := range readings {
		p.move(reading, w)
		names, err := w.fact("commands", reading)
		if err != nil && (len(names) > 0 || len(reading.words) == 0) {
			opaque = "what it sends cannot be told: " + err.Error()
		}
		var commands []*Command
		for _, name := range names {
			c := p.root
			for word := range strings.FieldsSeq(name) {
				child, err := p.enter(c, word)
				if err != nil {
					return nil, "", err
				} else if child == nil {
					break
				}
				c = child
			}
			if c == p.root && opaque == "" { // its name is not said, since it may be from a file that the agent cannot read
				opaque = "it has a statement or a command of no known kind"
			}
			commands = union(commands, c)
		}
		if len(commands) == 0 {
			all = append(all, reading)
		}
		for _, c := range commands {
			call := *reading
			call.Command = c
			all = append(all, &call)
		}
	}
	return all, opaque, nil
}
