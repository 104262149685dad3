package sql

import "slices"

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

// selectLists returns the expressions that each branch of a query prints.
func selectLists(query Nodes) (lists [][]Nodes) {
	for _, n := range query.Split("union", "intersect", "except") {
		switch at := n.Index("select", "values", "table"); {
		case n.At(at).Is("select"):
			lists = append(lists, selected(n[at+1:]).Split(","))
		case n.At(at).Is("table"):
			star := Nodes{{Kind: Symbol, Key: "*"}}
			lists = append(lists, []Nodes{star})
		case n.At(at).Is("values"):
			for _, row := range n[at+1:] {
				if row.Kind == Group {
					lists = append(lists, row.Inner.Split(","))
				}
			}
		default: // the branch is in brackets, and those that WITH names are not it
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

func isStar(item Nodes) bool     { return item.Last().Is("*") }
func hasStar(items []Nodes) bool { return slices.ContainsFunc(items, isStar) }

// query returns nil if a secret can reach the output in a way that cannot be followed.
func (s *survey) query(n Nodes) *Query {
	lists := selectLists(n)
	if s.renamesTable || starIsRenamed(lists) || slices.ContainsFunc(s.sources, s.losesName) {
		return nil
	}
	q := &Query{Nodes: n, survey: s, computes: s.computesWithSecret(n)}
	for _, items := range lists {
		for i, item := range items {
			hasSecretName := s.isSecret(item.Last().Value)
			switch {
			case !s.reveals(item):
			case !hasStar(items[:i]):
				q.left = append(q.left, i)
			case !hasStar(items[i:]):
				q.right = append(q.right, len(items)-1-i)
			case !hasSecretName: // between two stars, only its name could find it
				return nil
			}
			q.hasRows = q.hasRows || s.Syntax == Postgres && s.namesRow(item)
			q.NeedsColumns = q.NeedsColumns || isStar(item) || hasSecretName
		}
	}
	q.NeedsColumns = q.NeedsColumns || len(q.left) > 0 || len(q.right) > 0 || q.hasRows || q.computes
	return q
}

// computesWithSecret reports whether a secret is an operand or an argument anywhere in a query.
func (s *survey) computesWithSecret(query Nodes) bool {
	for n, i := range query.All() {
		if !s.namesSecret(n, i) || slices.Contains(s.tables, n[i].Key) || onlyTested(n, i) {
			continue
		}
		after := n.At(i + 1)
		isOperand := after.Kind == Symbol && !after.Is(",")
		if isOperand || !isQuery(n) {
			return true
		}
	}
	return false
}

// namesRow reports whether an expression has a table's whole row in it, as to_json(u) and to_json(u.*) have.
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
	return len(lists) > 1 && !hasStar(lists[0]) && slices.ContainsFunc(lists[1:], hasStar)
}

// losesName reports whether a secret comes out of a source under a name that does not show it.
func (s *survey) losesName(from source) bool {
	if !isQuery(from.Nodes) {
		unpacksRow := from.Mentions("to_json", "to_jsonb", "row_to_json", "hstore") && s.namesRow(from.Nodes)
		return unpacksRow || s.reveals(from.Nodes)
	}
	lists := selectLists(from.Nodes)
	for _, items := range lists {
		for i, item := range items {
			if isStar(item) && from.renamed {
				return true
			}
			keepsName := !from.renamed && s.isNamedAsSecret(lists[0], i) // the first branch names the columns
			if s.reveals(item) && !keepsName {
				return true
			}
		}
	}
	return starIsRenamed(lists)
}

func (s *survey) isNamedAsSecret(items []Nodes, i int) bool {
	if i >= len(items) {
		return false
	}
	name := items[i].Last()
	return name.IsName() && s.isSecret(name.Value)
}

// Unlimited returns the query without its LIMIT.
func (q *Query) Unlimited() Nodes {
	for i, node := range q.Nodes {
		if node.Is("limit", "fetch") || node.Is("offset") && q.At(i+1).Kind == Number {
			return q.Nodes[:i]
		}
	}
	return q.Nodes
}
