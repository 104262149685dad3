package sql

import (
	"slices"
	"strings"
)

// bracketed are the words that a bracket may follow in any dialect without a call: keywords, types and the standard's special forms.
const bracketed = `
all and any array as asc between by case cast coalesce collate conflict cube distinct else escape except exists extract filter
from glob group grouping having ilike in intersect is join lateral like limit materialized not nullif offset on only or over
overlaps partition range recursive regexp returning rollup row rows select set sets some symmetric then to union using values when
where with zone first next
binary bit char character dec decimal float int integer interval nchar numeric time timestamp varbinary varchar varying year month
day hour minute second
current_date current_time current_timestamp localtime localtimestamp
`

// A survey is what a walk through a statement finds.
type survey struct {
	*Dialect
	calls           []string // of functions that are not known to only read
	tables, aliases []string // in lower case
	sources         []source
	renamesTable    bool // an alias gives a table's columns other names
	holdsSecrets    bool // a table's name or a string says so, and a column such as `value` may have them
}

// A source is what a query takes rows from, other than a table: a query within it, or a function's arguments.
type source struct {
	Nodes
	renamed bool // its columns are given other names
}

func (d *Dialect) survey(n Nodes) *survey {
	s := &survey{Dialect: d}
	s.walk(n, "")
	return s
}

// A place is where a walk stands in a clause FROM.
type place uint8

const (
	elsewhere place = iota
	atTable
	atAlias
)

// walk surveys one level of brackets, which begins in the given clause.
func (s *survey) walk(n Nodes, clause string) {
	at := startOf(clause)
	for i, node := range n {
		switch begun := clauseBegun(n, i, clause); {
		case begun != "":
			clause, at = begun, startOf(begun)
		case node.Kind == Group:
			at = s.group(n, i, clause, at)
		default:
			at = s.token(n, i, clause, at)
		}
	}
}

func startOf(clause string) place {
	if clause == "from" {
		return atTable
	}
	return elsewhere
}

// clauseBegun returns the clause that the node at i begins, or "". Each table of a join begins a "from" anew.
func clauseBegun(n Nodes, i int, current string) string {
	node, before := n[i], n.At(i-1)
	joining := current == "from" || current == "on"
	switch {
	case node.Is("table") && (i == 0 || current == "with" || current == "union"):
		return "from"
	case node.Is("with") && i == 0:
		return "with"
	case before.Is("as"): // an alias may be spelled like a keyword
		return ""
	case node.Is("from") && (current == "select" || joining) && !before.Is("distinct"):
		return "from"
	case joining && node.Is(",", "join", "straight_join"):
		return "from"
	case joining && node.Is("on", "using"):
		return "on"
	case node.Is("union", "intersect", "except"):
		return "union"
	case node.Is("select", "where", "group", "having", "order", "limit", "window", "set"):
		return node.Key
	}
	return ""
}

// token notes what the token at i names, and returns the place after it. The first case that fits decides.
func (s *survey) token(n Nodes, i int, clause string, at place) place {
	node, before, after := n[i], n.At(i-1), n.At(i+1)
	switch {
	case node.Kind == String && after.Kind != Group:
		s.holdsSecrets = s.holdsSecrets || selectsSecret(before, node.Value)
	case node.Is("next") && after.Is("value"):
		s.call("nextval")
	case at != elsewhere && node.Is("lateral", "only", "as", "with", "ordinality"): // the table or the alias is still to come
	case after.Is("."): // it only qualifies the next name
	case at == atAlias && node.IsName() && !node.Is("tablesample", "procedure", "for", "use", "force", "ignore", "partition"):
		s.aliases = append(s.aliases, node.Key)
		s.renamesTable = s.renamesTable || after.Kind == Group && s.isTable(n, i)
	case at == atTable && s.isVirtualTable(n, i):
		s.table(node) // its arguments are still to come
	case (node.IsName() || node.Kind == String) && after.Kind == Group:
		if !namesColumns(n, i, clause) && !s.allowsAt(n, i) {
			s.call(node.Key)
		}
		if at == atAlias {
			return elsewhere
		}
	case at == atTable && node.IsName():
		s.table(node)
		return atAlias
	case before.Is(".") && mayAct(node.Key):
		s.call(node.Key)
	case at == atAlias:
		return elsewhere
	}
	return at
}

func (s *survey) table(name Node) {
	s.tables = append(s.tables, name.Key)
	s.holdsSecrets = s.holdsSecrets || isSecret(strings.TrimSuffix(name.Value, "s")) || Listed(sampleTables, name.Key)
}

// isVirtualTable reports whether the name at i, in a table's place, is a table that is given arguments, as a full-text index is.
// SQLite calls no function there: FROM t(x) is only short for a WHERE on the hidden columns of t.
func (s *survey) isVirtualTable(n Nodes, i int) bool {
	return s.Syntax == SQLite && n[i].IsName() && n.At(i+1).Kind == Group && !s.allowsAt(n, i)
}

// selectsSecret reports whether a comparison with a string picks rows by a secret's name, as in name = 'smtp_password'.
func selectsSecret(operator Node, text string) bool {
	return operator.Is("=", "like", "ilike") && isSecret(strings.Trim(text, "%")) && !strings.ContainsAny(text, " @")
}

// group walks into the brackets at i, and returns the place after them.
func (s *survey) group(n Nodes, i int, clause string, at place) place {
	inner, before := n[i].Inner, n.At(i-1)
	isArguments := before.IsName() && !before.Is("from", "join", "lateral")
	switch {
	case at == atTable && !isArguments && !isQuery(inner): // a join in brackets
		s.walk(inner, "from")
		return atAlias
	case at == atTable:
		s.sources = append(s.sources, source{Nodes: inner, renamed: s.aliasListsColumns(n[i+1:])})
		at = atAlias
	case clause == "with" && before.Is("as", "materialized"):
		s.sources = append(s.sources, source{Nodes: inner, renamed: withListsColumns(n[:i])})
	}
	s.walk(inner, "")
	return at
}

// aliasListsColumns reports whether what follows a source begins as AS x (a, b) does.
func (s *survey) aliasListsColumns(after Nodes) bool {
	if after.At(0).Is("as") {
		after = after[1:]
	}
	return after.At(0).IsName() && !s.Allows(after[0].Key) && after.At(1).Kind == Group
}

// withListsColumns reports whether what comes before a source ends as WITH x (a, b) AS does.
func withListsColumns(before Nodes) bool {
	for before.Last().Is("as", "not", "materialized") {
		before = before[:len(before)-1]
	}
	return before.Last().Kind == Group
}

// isTable reports whether the alias at i is that of a plain table.
func (s *survey) isTable(n Nodes, i int) bool {
	if n.At(i - 1).Is("as") {
		i--
	}
	return n.At(i-1).IsName() && slices.Contains(s.tables, n[i-1].Key) && !s.Allows(n[i].Key)
}

// namesColumns reports whether the brackets after the name at i hold no arguments: a type's size, or a list of columns.
func namesColumns(n Nodes, i int, clause string) bool {
	first := i // of a name with dots
	for n.At(first - 1).Is(".") {
		first -= 2
	}
	namesQuery := clause == "with" && n.At(i-1).Is("with", "recursive", ",") && n.At(i+2).Is("as")
	return namesQuery || n.At(first-1).Is("::", "as", "into")
}

// allowsAt reports whether the call at i is of a built-in function that only reads. A schema's name makes it the user's own.
func (s *survey) allowsAt(n Nodes, i int) bool {
	if n.At(i - 1).Is(".") {
		schema := n.At(i - 2).Key
		return s.Allows(schema+"."+n[i].Key) || s.Syntax == Postgres && schema == "pg_catalog" && s.Allows(n[i].Key)
	}
	return n[i].Kind == Word && s.Allows(n[i].Key)
}

// mayAct reports whether a name after a dot may be a call of a built-in function, since PostgreSQL reads x.f as f(x).
func mayAct(name string) bool {
	const functions = `nextval setseed ts_stat lo_creat lo_create lo_get lo_import lo_unlink
		brin_summarize_new_values gin_clean_pending_list`
	return strings.HasPrefix(name, "pg_") || strings.HasPrefix(name, "dblink") || Listed(functions, name)
}

func (s *survey) call(name string) { s.calls = AppendNew(s.calls, name) }
