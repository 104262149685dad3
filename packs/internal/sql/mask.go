package sql

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cligate/cligate/redact"
)

// A Column is one of a query's, as the server describes it. The type may be unknown.
type Column struct{ Name, Type string }

// baseType returns the column's type without its schema, its quotes and the brackets of an array.
func (c Column) baseType() string {
	name := c.Type[strings.LastIndex(c.Type, ".")+1:]
	return strings.Trim(strings.TrimSuffix(name, "[]"), `"`)
}

// Masked returns the expression that stands for a secret column.
func Masked(column string) string {
	return fmt.Sprintf("CASE WHEN %s IS NULL THEN NULL ELSE '%s' END", column, redact.Mask)
}

// secretField finds a secret in a row that PostgreSQL has turned into JSON. Its one group is all before the value.
const (
	secretField = `("[^"]*(?:` + secretNames + `)" ?: ?)` + jsonString
	secretNames = `(?:password|passwd|token|secret|api_?key)(?:_?hash|_?digest)?` +
		`|(?:private|secret|access)_?key` +
		`|salt|credentials?`
	jsonString = `"(?:[^"\\]|\\.)*"`
)

// maskedFields returns the expression that stands for a column which may hold a row as JSON.
func maskedFields(column string) string {
	return fmt.Sprintf(`pg_catalog.regexp_replace(%s::text, '%s', '\1"%s"', 'gi')`, column, secretField, redact.Mask)
}

// masks reports whether to mask a column, given its place among all of the query's.
func (q *Query) masks(c Column, at, count int) bool {
	kind := c.baseType()
	if kind == "boolean" || kind == "date" || strings.HasPrefix(kind, "timestamp") {
		return false
	}
	byPlace := slices.Contains(q.left, at) || slices.Contains(q.right, count-1-at)
	byName := q.survey.isSecret(c.Name) && !strings.ContainsAny(c.Name, "( ") // some servers name a column after its expression
	isRow := q.hasRows && (kind == "record" || slices.Contains(q.survey.tables, lower(kind)))
	return byPlace || byName || isRow
}

// masked returns the statement with the query inside another that masks its secrets, or "" if it has none.
func (q *Query) masked(columns []Column) (statement string, masks int) {
	var names, items []string
	changed := false
	for i, c := range columns {
		name := fmt.Sprint("c", i+1) // the query's own names may repeat
		value := name
		switch {
		case q.masks(c, i, len(columns)):
			value = Masked(name)
			masks++
		case q.hasRows && Listed("json jsonb text", c.Type):
			value = maskedFields(name)
		}
		changed = changed || value != name
		names = append(names, name)
		items = append(items, value+" AS "+q.survey.QuoteName(c.Name))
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
	text := q.String()
	if q.survey.Syntax != MySQL {
		return text
	}
	const all = "18446744073709551615"
	switch {
	case q.Has("limit", "fetch"):
	case len(q.Unlimited()) < len(q.Nodes): // it has an offset
		text += " FETCH FIRST " + all + " ROWS ONLY"
	case q.Has("order"):
		text += " LIMIT " + all
	}
	if q.Has("order") && len(selectLists(q.Nodes)) > 1 {
		return "SELECT * FROM (" + text + ") cligate_union"
	}
	return text
}
