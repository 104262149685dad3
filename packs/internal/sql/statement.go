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
	switch first := n.At(0); {
	case isOwn:
	case isQuery(n):
		step = d.Query(n)
	case first.Is("explain"):
		step = d.Explain(n)
	case first.Is("begin", "commit", "end", "rollback", "abort", "savepoint", "release"), first.Is("start", "set") && n.At(1).Is("transaction"):
		step = Transaction(n)
	default:
		step = d.change(n)
	}
	if step.Text == "" {
		step.Text = n.String()
	}
	step.Secrets = d.typedSecrets(n)
	return step
}

func isQuery(n Nodes) bool {
	return n.At(0).Is("select", "with", "values", "table") || n.At(0).Kind == Group && isQuery(n[0].Inner)
}

// Query classifies a statement that begins as a query does. It may still write.
func (d *Dialect) Query(n Nodes) Step {
	step := d.writes(n)
	if d.Check(&step, n); len(step.Commands) > 0 {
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

// writes finds the changes and the locks in a query, by their keywords at any depth.
func (d *Dialect) writes(query Nodes) (step Step) {
	for n, i := range query.All() {
		node, before, after := n[i], n.At(i-1), n.At(i+1)
		afterKey := before.Is("key") && n.At(i-2).Is("no", "duplicate")
		command, lead := node.Key, n[max(i-3, 0):i]
		switch {
		case node.Is("for") && after.Is("update", "share", "key", "no"), node.Is("lock") && after.Is("in"):
			command = "lock"
		case node.Is("update", "delete") && !before.Is("as", "for", "do", "then") && !afterKey:
			step.Note(Loses, unbounded(n[i:]))
		case !node.Is("into"):
			continue
		case before.Kind == Word && lead.Has("insert", "merge", "replace"):
			command = lead[lead.Index("insert", "merge", "replace")].Key
		case d.Syntax != MySQL:
			command = "create table"
		case after.Is("outfile", "dumpfile"):
			step.Note(ServerFile, true)
			continue
		default: // variables
			step.Note(Unmasks, true)
			continue
		}
		if !slices.Contains(step.Commands, command) {
			step.Commands = append(step.Commands, command)
		}
	}
	return step
}

// unbounded reports whether an UPDATE or a DELETE has no WHERE, or one that is plainly true.
func unbounded(n Nodes) bool {
	condition := n.From(n.Index("where") + 1)
	condition = condition[:condition.Index("returning", "order", "limit")]
	return len(condition) == 0 || isTrue(condition)
}

func isTrue(condition Nodes) bool {
	return slices.ContainsFunc(condition.Split("or"), func(n Nodes) bool {
		return len(n) == 1 && (n[0].Is("true") || n[0].Key == "1" || isTrue(n[0].Inner)) ||
			len(n) == 3 && n[1].Is("=") && n[0].Kind != Group && n[0].Text == n[2].Text
	})
}

// objects are the second words of the commands that define things.
const objects = "table index view database schema user role function procedure trigger extension sequence type system"

func (d *Dialect) change(n Nodes) Step {
	first := n.At(0)
	step := NewStep("?", Change)
	switch {
	case first.Is("insert", "update", "delete", "merge", "replace"):
		step = d.writes(n)
		if !slices.Contains(step.Commands, first.Key) {
			step.Commands = append(step.Commands, first.Key)
		}
	case first.Is("create", "alter", "drop"):
		words := n[:min(len(n), 8)]
		object := words.Index(strings.Fields(objects)...)
		step = NewStep(first.Key+" "+words.At(object).Key, Change)
		step.Note(Loses, first.Is("alter") && dropsData(n) || words.At(2).Is("replace") && words.At(object).Is("table", "database", "schema"))
	case first.Kind == Word:
		step = NewStep(first.Key, Change)
	}
	if n.Mentions("select") { // it may copy what it may not print
		d.Check(&step, n)
	}
	return step
}

// dropsData reports whether an ALTER takes away a column or the rows of a partition.
func dropsData(n Nodes) bool {
	for i, node := range n {
		kept := n.At(i+1).Is("default", "not", "constraint", "index", "key", "primary", "foreign", "check", "identity", "expression")
		if node.Is("drop") && !kept || node.Is("truncate", "discard") {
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
		body = rest[min(1, len(rest)):]
	}
	return false
}

// Explain classifies EXPLAIN, which runs its statement if it is to analyze it.
func (d *Dialect) Explain(whole Nodes) Step {
	n, runs := whole[1:], whole[0].Is("analyze")
	for ; len(n) > 0; n = n[1:] {
		if n[0].Is("format") && n.At(1).Is("=") && len(n) > 2 {
			n = n[2:]
		} else if n[0].Kind == Group && !isQuery(n) {
			runs = runs || slices.ContainsFunc(n[0].Inner.Split(","), func(option Nodes) bool {
				return strings.HasPrefix(option.At(0).Key, "analy") && !option.At(1).Is("false", "off")
			})
		} else if n[0].Is("analyze", "analyse") {
			runs = true
		} else if !n[0].Is("verbose", "extended", "partitions", "query", "plan") {
			break
		}
	}
	if n.At(0).Is("explain", "describe", "desc", "analyze") {
		return NewStep("?", Change)
	}
	inner := d.Classify(n)
	inner.Text, inner.Query = "", nil
	isPlanned := isQuery(n) || n.At(0).Is("insert", "update", "delete", "merge", "replace")
	if inner.Role == Change && (runs || !isPlanned) {
		return inner
	} else if !isPlanned {
		return NewStep("?", Change)
	}
	step := d.Evaluated("explain", Read, n)
	step.Note(ServerFile, slices.Contains(inner.Findings, ServerFile))
	step.Note(Unguarded, d.Syntax == MySQL && inner.Role == Change) // its server will not plan a change there
	return step
}

// Transaction classifies a statement that begins or ends one, or says how it is to be.
func Transaction(n Nodes) Step {
	const harmless = "transaction work read only isolation level serializable repeatable committed uncommitted not deferrable deferred " +
		"with consistent snapshot session characteristics as local ,"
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
	step.Note(Unguarded, slices.ContainsFunc(n[1:], func(node Node) bool { return !Listed(harmless, node.Key) }))
	return step
}
