package sql

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cligate/cligate/redact"
)

// A Query is a read whose secret columns the server can be told to mask, so that no format of the client shows them.
type Query struct {
	Nodes
	Before, After string // the rest of its statement, as in COPY (query) TO STDOUT

	// NeedsColumns means that only the server can tell whether a column is to be masked, or how all of them are named.
	NeedsColumns bool

	survey      *survey
	left, right []int // the columns that are made of secrets, counted from either end, since a star may stand for any number
	hasRows     bool  // a column may be a table's whole row
	computes    bool  // with a secret, which an error may then quote
}

// A Column is one of a query's, as the server describes it. The type may be unknown.
type Column struct{ Name, Type string }

// selectLists returns the expressions that each branch of a query prints.
func selectLists(query Nodes) (lists [][]Nodes) {
	for _, n := range query.Split("union", "intersect", "except") {
		switch at := n.Index("select", "values", "table"); {
		case n.At(at).Is("select"):
			lists = append(lists, selected(n[at+1:]).Split(","))
		case n.At(at).Is("table"):
			lists = append(lists, []Nodes{{{Kind: Symbol, Key: "*"}}})
		case n.At(at).Is("values"):
			for _, row := range n[at+1:] {
				if row.Kind == Group {
					lists = append(lists, row.Inner.Split(","))
				}
			}
		default:
			for i, node := range n {
				if isQuery(node.Inner) && !n.At(i-1).Is("as", "materialized") {
					lists = append(lists, selectLists(node.Inner)...)
				}
			}
		}
	}
	return lists
}

// selected returns what stands between SELECT and the next clause. A comma in square brackets is taken out of the way.
func selected(n Nodes) (list Nodes) {
	if n.At(0).Is("distinct") && n.At(1).Is("on") {
		n = n.From(3)
	} else if n.At(0).Is("distinct", "all") {
		n = n[1:]
	}
	depth := 0
	for i, node := range n {
		switch {
		case node.Is("from", "where", "group", "having", "order", "limit", "into") && !n.At(i-1).Is("as", "distinct", "within"):
			return list
		case node.Is("["):
			depth++
		case node.Is("]"):
			depth--
		case node.Is(",") && depth > 0:
			continue
		}
		list = append(list, node)
	}
	return list
}

func isStar(item Nodes) bool { return item.Last().Is("*") }

// query returns nil if a secret can reach the output in a way that cannot be followed.
func (s *survey) query(n Nodes) *Query {
	lists := selectLists(n)
	if s.renamesTable || starIsRenamed(lists) || slices.ContainsFunc(s.sources, s.losesName) {
		return nil
	}
	q := &Query{Nodes: n, survey: s}
	for _, items := range lists {
		for i, item := range items {
			q.NeedsColumns = q.NeedsColumns || isStar(item) || s.isSecret(item.Last().Value)
			switch {
			case !s.reveals(item):
			case !slices.ContainsFunc(items[:i], isStar):
				q.left = append(q.left, i)
			case !slices.ContainsFunc(items[i:], isStar):
				q.right = append(q.right, len(items)-1-i)
			case !s.isSecret(item.Last().Value):
				return nil
			}
			q.hasRows = q.hasRows || s.Syntax == Postgres && s.namesRow(item)
		}
	}
	for among, i := range n.All() {
		q.computes = q.computes || s.namesSecret(among, i) && !slices.Contains(s.tables, among[i].Key) && isComputedWith(among, i)
	}
	q.NeedsColumns = q.NeedsColumns || len(q.left)+len(q.right) > 0 || q.hasRows || q.computes
	return q
}

func isComputedWith(n Nodes, i int) bool {
	return !onlyTested(n, i) && (n.At(i+1).Kind == Symbol && !n.At(i+1).Is(",") || !isQuery(n))
}

func (s *survey) namesRow(item Nodes) bool {
	for n, i := range item.All() {
		whole := !n.At(i+1).Is(".") || n.At(i+2).Is("*") && !isStar(item)
		if n[i].IsName() && whole && (slices.Contains(s.aliases, n[i].Key) || slices.Contains(s.tables, n[i].Key)) {
			return true
		}
	}
	return false
}

// starIsRenamed reports whether a later branch has a star, whose columns then take the names that the first spells out.
func starIsRenamed(lists [][]Nodes) bool {
	hasStar := func(items []Nodes) bool { return slices.ContainsFunc(items, isStar) }
	return len(lists) > 1 && !hasStar(lists[0]) && slices.ContainsFunc(lists[1:], hasStar)
}

// losesName reports whether a secret comes out of a source under a name that does not show it.
func (s *survey) losesName(from source) bool {
	if !isQuery(from.Nodes) {
		return s.reveals(from.Nodes) || from.Mentions("to_json", "to_jsonb", "row_to_json", "hstore") && s.namesRow(from.Nodes)
	}
	lists := selectLists(from.Nodes)
	for _, items := range lists {
		for i, item := range items {
			keepsName := !from.renamed && i < len(lists[0]) && lists[0][i].Last().IsName() && s.isSecret(lists[0][i].Last().Value)
			if s.reveals(item) && !keepsName || isStar(item) && from.renamed {
				return true
			}
		}
	}
	return starIsRenamed(lists)
}

// Unlimited returns the query without its LIMIT.
func (q *Query) Unlimited() Nodes {
	for i, node := range q.Nodes {
		if node.Is("limit") || node.Is("fetch") || node.Is("offset") && q.At(i+1).Kind == Number {
			return q.Nodes[:i]
		}
	}
	return q.Nodes
}

func (q *Query) masks(c Column, at, count int) bool {
	kind := strings.Trim(strings.TrimSuffix(c.Type[strings.LastIndex(c.Type, ".")+1:], "[]"), `"`)
	if kind == "boolean" || kind == "date" || strings.HasPrefix(kind, "timestamp") {
		return false
	}
	return slices.Contains(q.left, at) || slices.Contains(q.right, count-1-at) ||
		q.survey.isSecret(c.Name) && !strings.ContainsAny(c.Name, "( ") || // some servers name a column after its expression
		q.hasRows && (kind == "record" || slices.Contains(q.survey.tables, lower(kind)))
}

// Masked returns the expression that stands for a secret column.
func Masked(column string) string {
	return fmt.Sprintf("CASE WHEN %s IS NULL THEN NULL ELSE '%s' END", column, redact.Mask)
}

// secretField finds a secret in a row that PostgreSQL has turned into JSON.
const secretField = `("[^"]*(?:(?:password|passwd|token|secret|api_?key)(?:_?hash|_?digest)?|(?:private|secret|access)_?key|salt|credentials?)" ?: ?)"(?:[^"\\]|\\.)*"`

// masked returns the statement with the query inside another that masks its secrets, or "" if it has none.
func (q *Query) masked(columns []Column) (statement string, masks int) {
	var names, items []string
	changed := false
	for i, c := range columns {
		name := fmt.Sprint("c", i+1)
		names = append(names, name)
		if q.masks(c, i, len(columns)) {
			name, masks = Masked(name), masks+1
		} else if q.hasRows && Listed("json jsonb text", c.Type) {
			name = fmt.Sprintf(`pg_catalog.regexp_replace(%s::text, '%s', '\1"%s"', 'gi')`, name, secretField, redact.Mask)
		}
		changed = changed || name != names[i]
		items = append(items, name+" AS "+q.survey.QuoteName(c.Name))
	}
	if !changed {
		return "", 0
	}
	return fmt.Sprintf("%sWITH cligate_rows (%s) AS (%s) SELECT %s FROM cligate_rows%s",
		q.Before, strings.Join(names, ", "), q.nested(), strings.Join(items, ", "), q.After), masks
}

// nested returns the query so that it means the same within another. MariaDB heeds an order or an offset there only
// beside a limit, and would look for a union's order among the new names.
func (q *Query) nested() string {
	const all = "18446744073709551615"
	text := q.String()
	switch {
	case q.survey.Syntax != MySQL, q.Has("limit", "fetch"):
	case len(q.Unlimited()) < len(q.Nodes):
		text += " FETCH FIRST " + all + " ROWS ONLY"
	case q.Has("order"):
		text += " LIMIT " + all
	}
	if q.survey.Syntax == MySQL && q.Has("order") && len(selectLists(q.Nodes)) > 1 {
		return "SELECT * FROM (" + text + ") cligate_union"
	}
	return text
}
