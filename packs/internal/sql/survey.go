package sql

import (
	"slices"
	"strings"
)

// bracketed are the words that a bracket may follow in any dialect without a call: keywords, types and the standard's special forms.
const bracketed = `all and any array as asc between by case cast coalesce collate conflict cube distinct else escape except exists extract filter
from glob group grouping having ilike in intersect is join lateral like limit materialized not nullif offset on only or over overlaps partition
range recursive regexp returning rollup row rows select set sets some symmetric then to union using values when where with zone first next
binary bit char character dec decimal float int integer interval nchar numeric time timestamp varbinary varchar varying year month day hour minute second
current_date current_time current_timestamp localtime localtimestamp
`

// A survey is what a walk through a statement finds.
type survey struct {
	*Dialect
	calls           []string
	tables, aliases []string // in lower case
	sources         []source
	renamesTable    bool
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

func (s *survey) walk(n Nodes, clause string) {
	at := elsewhere
	if clause == "from" {
		at = atTable
	}
	for i, node := range n {
		before, after := n.At(i-1), n.At(i+1)
		joining := clause == "from" || clause == "on"
		switch keyword := !before.Is("as"); {
		case node.Kind == Group:
			at = s.group(n, i, clause, at)
		case keyword && node.Is("from") && (clause == "select" || joining) && !before.Is("distinct"),
			keyword && joining && node.Is(",", "join", "straight_join"),
			node.Is("table") && (i == 0 || clause == "with" || clause == "union"):
			clause, at = "from", atTable
		case keyword && node.Is("on", "using") && joining:
			clause, at = "on", elsewhere
		case keyword && node.Is("intersect", "except"):
			clause, at = "union", elsewhere
		case keyword && node.Is("select", "union", "where", "group", "having", "order", "limit", "window", "set"), node.Is("with") && i == 0:
			clause, at = node.Key, elsewhere
		case node.Kind == String && after.Kind != Group:
			s.holdsSecrets = s.holdsSecrets || before.Is("=", "like", "ilike") && isSecret(strings.Trim(node.Value, "%")) && !strings.ContainsAny(node.Value, " @")
		case node.Is("next") && after.Is("value"):
			s.call("nextval")
		case node.Is("lateral", "only", "as", "with", "ordinality") && at != elsewhere, after.Is("."):
		case at == atAlias && node.IsName() && !node.Is("tablesample", "procedure", "for", "use", "force", "ignore", "partition"):
			s.aliases = append(s.aliases, node.Key)
			s.renamesTable = s.renamesTable || after.Kind == Group && s.isTable(n, i)
		case (node.IsName() || node.Kind == String) && after.Kind == Group:
			if !namesColumns(n, i, clause) && !s.allowsAt(n, i) {
				s.call(node.Key)
			}
			if at == atAlias {
				at = elsewhere
			}
		case at == atTable && node.IsName():
			s.tables, at = append(s.tables, node.Key), atAlias
			s.holdsSecrets = s.holdsSecrets || isSecret(strings.TrimSuffix(node.Value, "s")) || Listed(sampleTables, node.Key)
		case before.Is(".") && mayAct(node.Key):
			s.call(node.Key)
		case at == atAlias:
			at = elsewhere
		}
	}
}

// group walks into the brackets at i, and returns the place after them.
func (s *survey) group(n Nodes, i int, clause string, at place) place {
	inner, before := n[i].Inner, n.At(i-1)
	switch isArguments := before.IsName() && !before.Is("from", "join", "lateral"); {
	case at == atTable && !isArguments && !isQuery(inner):
		s.walk(inner, "from")
		return atAlias
	case at == atTable:
		alias := n.From(i + 1)
		if alias.At(0).Is("as") {
			alias = alias[1:]
		}
		renamed := alias.At(0).IsName() && !s.Allows(alias[0].Key) && alias.At(1).Kind == Group
		s.sources, at = append(s.sources, source{inner, renamed}), atAlias
	case clause == "with" && before.Is("as", "materialized"):
		name := n[:i]
		for name.Last().Is("as", "not", "materialized") {
			name = name[:len(name)-1]
		}
		s.sources = append(s.sources, source{inner, name.Last().Kind == Group})
	}
	s.walk(inner, "")
	return at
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
	first := i
	for n.At(first - 1).Is(".") {
		first -= 2
	}
	return n.At(first-1).Is("::", "as", "into") || clause == "with" && n.At(i+2).Is("as") && n.At(i-1).Is("with", "recursive", ",")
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
	const functions = "nextval setseed ts_stat lo_creat lo_create lo_get lo_import lo_unlink brin_summarize_new_values gin_clean_pending_list"
	return strings.HasPrefix(name, "pg_") || strings.HasPrefix(name, "dblink") || Listed(functions, name)
}

func (s *survey) call(name string) { s.calls = AppendNew(s.calls, name) }
