package sql

import (
	"slices"
	"strings"
)

// change names a statement that is not known to be harmless, and notes whether it loses data.
func (d *Dialect) change(n Nodes) (step Step) {
	switch first := n.At(0); {
	case changesRows(n):
		step = d.writes(n)
		step.addCommand(first.Key)
	case first.Is("create", "alter", "drop"):
		step = definition(n)
	case first.Kind == Word:
		step = NewStep(first.Key, Change)
	default:
		step = Unknown()
	}
	if n.Mentions("select") { // it may copy what it may not print
		d.Check(&step, n)
	}
	return step
}

func changesRows(n Nodes) bool { return n.At(0).Is("insert", "update", "delete", "merge", "replace") }

// writes finds the changes and the locks in a query, by their keywords at any depth.
func (d *Dialect) writes(query Nodes) (step Step) {
	for n, i := range query.All() {
		switch {
		case beginsLock(n, i):
			step.addCommand("lock")
		case beginsUpdateOrDelete(n, i):
			step.addCommand(n[i].Key)
			step.Note(Loses, unbounded(n[i:]))
		case n[i].Is("into"):
			d.noteInto(&step, n, i)
		}
	}
	return step
}

// beginsLock finds FOR UPDATE and its kin, and LOCK IN SHARE MODE.
func beginsLock(n Nodes, i int) bool {
	return n[i].Is("for") && n.At(i+1).Is("update", "share", "key", "no") || n[i].Is("lock") && n.At(i+1).Is("in")
}

// beginsUpdateOrDelete passes over those words where they are an alias, or a part of a lock, an upsert or a MERGE.
func beginsUpdateOrDelete(n Nodes, i int) bool {
	if !n[i].Is("update", "delete") {
		return false
	}
	before := n.At(i - 1)
	afterKey := before.Is("key") && n.At(i-2).Is("no", "duplicate")
	return !afterKey && !before.Is("as", "for", "do", "then")
}

// noteInto adds to a step where the INTO at i puts its rows.
func (d *Dialect) noteInto(step *Step, n Nodes, i int) {
	lead := n[max(i-3, 0):i] // two words may stand between, as in INSERT OR IGNORE INTO
	verb := lead.Index("insert", "merge", "replace")
	switch {
	case verb < len(lead) && lead.Last().Kind == Word:
		step.addCommand(lead[verb].Key)
	case d.Syntax != MySQL:
		step.addCommand("create table")
	case n.At(i+1).Is("outfile", "dumpfile"):
		step.Note(ServerFile, true)
	default: // into variables
		step.Note(Unmasks, true)
	}
}

// unbounded reports whether an UPDATE or a DELETE has no WHERE, or one that is plainly true.
func unbounded(n Nodes) bool {
	condition := n.From(n.Index("where") + 1)
	condition = condition[:condition.Index("returning", "order", "limit")]
	return len(condition) == 0 || isTrue(condition)
}

func isTrue(condition Nodes) bool { return slices.ContainsFunc(condition.Split("or"), isTrueTerm) }

// isTrueTerm finds TRUE, 1, a true condition in brackets, and x = x.
func isTrueTerm(n Nodes) bool {
	switch len(n) {
	case 1:
		return n[0].Is("true") || n[0].Key == "1" || isTrue(n[0].Inner)
	case 3:
		return n[1].Is("=") && n[0].Kind != Group && n[0].Text == n[2].Text
	}
	return false
}

// objects are the second words of the commands that define things.
const objects = "table index view database schema user role function procedure trigger extension sequence type system"

// definition classifies CREATE, ALTER and DROP.
func definition(n Nodes) Step {
	head := n[:min(len(n), 8)] // other words may come before the object, as in CREATE OR REPLACE TEMP VIEW
	verb, object := head[0], head.At(head.Index(strings.Fields(objects)...))
	step := NewStep(verb.Key+" "+object.Key, Change)
	step.Note(Loses, verb.Is("alter") && dropsData(n))
	step.Note(Loses, head.At(2).Is("replace") && object.Is("table", "database", "schema"))
	return step
}

// dropsData reports whether an ALTER takes away a column or the rows of a partition.
func dropsData(n Nodes) bool {
	for i, node := range n {
		keepsData := n.At(i+1).Is("default", "not", "constraint", "index", "key", "primary", "foreign", "check", "identity", "expression")
		if node.Is("drop") && !keepsData || node.Is("truncate", "discard") {
			return true
		}
	}
	return false
}

// MayLose reports whether the body of a program has a statement that loses data.
func (d *Dialect) MayLose(body string) bool {
	for body != "" {
		tokens, rest, _ := d.Cut(body) // what can be read is enough: the program asks anyway
		n, _ := Nest(tokens)
		if n.Has("drop", "truncate") || slices.Contains(d.writes(n).Findings, Loses) {
			return true
		}
		body = PastEnd(rest)
	}
	return false
}
