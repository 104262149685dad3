package sqlite3

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/sql"
)

// maskingViews returns statements that put a view before each table with secret columns, and that take those away again.
// A .dump is no query, but it reads each table by its bare name, and so gets the view.
func maskingViews(call pack.PendingCall) (create, drop []string, err error) {
	all, err := tables(call)
	if err != nil {
		return nil, nil, err
	}
	for _, t := range all {
		if !slices.ContainsFunc(t.columns, t.isSecret) {
			continue
		}
		name := sql.SQLite.QuoteName(t.name)
		create = append(create, fmt.Sprintf("CREATE TEMP VIEW %[1]s AS SELECT %[2]s FROM main.%[1]s", name, t.maskedColumns()))
		drop = append(drop, "DROP VIEW temp."+name)
	}
	return create, drop, nil
}

type table struct {
	name    string
	columns []string
}

func (t table) isSecret(column string) bool { return sql.IsSecretColumn(t.name, column) }

// maskedColumns returns what a query selects to get the table's rows without their secrets.
func (t table) maskedColumns() string {
	var items []string
	for _, column := range t.columns {
		item := sql.SQLite.QuoteName(column)
		if t.isSecret(column) {
			item = sql.Masked(item) + " AS " + item
		}
		items = append(items, item)
	}
	return strings.Join(items, ", ")
}

// tables asks the database for its own, without the virtual ones.
func tables(call pack.PendingCall) (all []table, err error) {
	const query = `SELECT t.name, (SELECT json_group_array(name) FROM pragma_table_info(t.name)) AS columns
		FROM sqlite_master t WHERE t.type = 'table' AND t.rootpage > 0`
	output, err := call.Ask(guarded(call.Scope, []string{"-json"}, query), "")
	if err != nil || output == "" {
		return nil, err
	}
	var rows []struct{ Name, Columns string } // the columns are JSON within a string
	err = json.Unmarshal([]byte(output), &rows)
	for _, row := range rows {
		t := table{name: row.Name}
		err = errors.Join(err, json.Unmarshal([]byte(row.Columns), &t.columns))
		all = append(all, t)
	}
	return all, err
}
