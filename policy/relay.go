package policy

import (
	"encoding/json"
	"slices"
	"strings"
)

// This file reads the command line of a client that hands its words to a server: first the client's own options,
// spelled in full, and then a command in any letter case, of whose arguments none is an option.

func (r *reader) relay() {
	for r.at = 0; r.at < len(r.Argv) && r.isOption(r.Argv[r.at]); r.at++ {
		if o := r.Command.option(r.Argv[r.at]); o != nil {
			r.take(o, "", false)
		} else {
			r.unknown(r.Argv[r.at], false)
		}
	}
	r.gap = r.at
	r.Call, r.err = r.policy.sending(r.Call, r.Argv[r.at:])
}

// sending returns the call with these words for its command and operands.
func (p *Policy) sending(call *Call, words []string) (*Call, error) {
	c := *call
	c.Command, c.Operands = p.root, words
	for len(c.Operands) > 0 {
		child, err := p.enter(c.Command, strings.ToLower(c.Operands[0]))
		if err != nil {
			return &c, err
		} else if child == nil {
			break
		}
		c.Command, c.Operands = child, c.Operands[1:]
	}
	c.Stray = len(c.Operands) > 0 && c.Command.IsGroup()
	return &c, nil
}

// Relayed returns the words after the options, in the grammar Relay.
func (c *Call) Relayed() []string { return slices.Clip(c.Argv[c.gap:]) }

// sent replaces each reading by one for every command that the fact `commands` says it sends, such as those of its input.
func (p *Policy) sent(readings []*Call, w World) (all []*Call, opaque string, err error) {
	for _, reading := range readings {
		p.move(reading, w)
		commands, err := w.fact("commands", reading)
		if err != nil {
			opaque = "what it sends cannot be told: " + err.Error()
		}
		if len(commands) == 0 {
			all = append(all, reading)
		}
		for _, command := range commands {
			var words []string
			if err := json.Unmarshal([]byte(command), &words); err != nil {
				return readings, "the fact commands gives what is no JSON array of words", nil
			}
			call, err := p.sending(reading, words)
			if err != nil {
				return nil, "", err
			}
			all = append(all, call)
		}
	}
	return all, opaque, nil
}

// and joins the decisions on two commands that are both sent. It is named after the graver, and has the reasons of both.
func (d Decision) and(other Decision) Decision {
	if d.Verdict != other.Verdict || d.Verdict == ReadOnly {
		return d.stricter(other)
	}
	if other.Irreversible && !d.Irreversible {
		d, other = other, d
	}
	d.Reasons = union(d.Reasons, other.Reasons...)
	d.Reasons = d.Reasons[:min(len(d.Reasons), maxReasons)]
	return d.stricter(other)
}
