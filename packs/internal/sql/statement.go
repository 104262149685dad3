package sql

import (
	"slices"
	"strings"
	"sync"
)

// A Dialect is the SQL of one kind of server.
type Dialect struct {
	Syntax
	// Functions lists those that only read, with white space between them. A line that begins with # is a comment.
	Functions string
	// Own classifies the statements that only this dialect has.
	Own func(*Dialect, Nodes) (step Step, isOwn bool)
	// Check adds to a query the findings that only this dialect has.
	Check func(*Step, Nodes)

	once      sync.Once
	functions map[string]bool
}

// Allows reports whether a function, named in lower case, is known to only read.
func (d *Dialect) Allows(function string) bool {
	d.once.Do(func() {
		d.functions = map[string]bool{}
		for line := range strings.Lines(d.Functions + "\n" + bracketed) {
			line, _, _ = strings.Cut(line, "#")
			for name := range strings.FieldsSeq(line) {
				d.functions[name] = true
			}
		}
	})
	return d.functions[function]
}

// Classify says what one statement does.
func (d *Dialect) Classify(n Nodes) Step {
	step, isOwn := d.Own(d, n)
	if !isOwn {
		step = d.common(n)
	}
	if step.Text == "" {
		step.Text = n.String()
	}
	step.Secrets = d.typedSecrets(n)
	return step
}

// common classifies the statements that the dialects share. What is left over is a change.
func (d *Dialect) common(n Nodes) Step {
	switch first := n.At(0); {
	case isQuery(n):
		return d.Query(n)
	case first.Is("explain"):
		return d.Explain(n)
	case first.Is("begin", "commit", "end", "rollback", "abort", "savepoint", "release"),
		first.Is("start", "set") && n.At(1).Is("transaction"):
		return Transaction(n)
	}
	return d.change(n)
}

func isQuery(n Nodes) bool {
	return n.At(0).Is("select", "with", "values", "table") || n.At(0).Kind == Group && isQuery(n[0].Inner)
}

// Query classifies a statement that begins as a query does. It may still write.
func (d *Dialect) Query(n Nodes) Step {
	step := d.writes(n)
	d.Check(&step, n)
	if len(step.Commands) > 0 {
		return step
	}
	s := d.survey(n)
	step.Commands, step.Role, step.Functions = []string{"select"}, Read, s.calls
	step.Note(Calls, len(s.calls) > 0)
	step.Query = s.query(n)
	step.Note(Unmasks, step.Query == nil)
	return step
}

// Evaluated classifies a statement that is no query but may have expressions in it, and prints no table's rows.
func (d *Dialect) Evaluated(command string, role Role, expressions Nodes) Step {
	step := NewStep(command, role)
	d.Check(&step, expressions)
	s := d.survey(expressions)
	step.Functions = s.calls
	step.Note(Calls, len(s.calls) > 0)
	step.Note(Unmasks, role == Session && slices.ContainsFunc(expressions.Split("="), s.reveals))
	return step
}

// harmlessModes are the words that ask nothing of a transaction which the guard's own would refuse.
const harmlessModes = `transaction work read only isolation level serializable repeatable committed uncommitted not deferrable deferred
with consistent snapshot session characteristics as local ,`

// Transaction classifies a statement that begins or ends one, or says how it is to be.
func Transaction(n Nodes) Step {
	command := "begin"
	switch first := n[0]; {
	case n.At(1).Is("prepared"):
		return NewStep("commit prepared", Change)
	case n.Has("atomic"):
		return NewStep("do", Change)
	case first.Is("savepoint", "release"), first.Is("rollback") && n.Has("to"):
		return NewStep("savepoint", Framing)
	case first.Is("commit", "end"):
		command = "commit"
	case first.Is("rollback", "abort"):
		command = "rollback"
	}
	step := NewStep(command, Framing)
	step.Note(Unguarded, slices.ContainsFunc(n[1:], func(node Node) bool { return !Listed(harmlessModes, node.Key) }))
	return step
}
