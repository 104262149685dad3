package sqlite3

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/sql"
	"github.com/cligate/cligate/policy"
)

// guarded returns the arguments that open the database so that nothing can be written, with no startup file.
// sqlite3 runs each of the texts by itself, and looks for no commands within it.
func guarded(s *facts.Scope, options []string, texts ...string) []string {
	return slices.Concat(options, []string{"-readonly", "-safe", "-bail", "-batch", "-init", os.DevNull, opened(s)}, texts)
}

func launch(e pack.Errand, steps []sql.Step) (l pack.Launch, err error) {
	var options, texts []string
	for _, given := range e.Given() {
		switch name := given.Option.Names[0]; {
		case name == "-cmd" || name == "-init":
		case given.Option.Arity == policy.Flag:
			options = append(options, name)
		default:
			options = append(options, name, given.Value)
		}
	}
	for _, step := range steps {
		if slices.Contains(step.Commands, ".quit") {
			break
		}
		var before, after []string
		if slices.Contains(step.Commands, ".dump") && !e.Raw {
			if before, after, err = maskingViews(e); err != nil {
				return l, err
			}
		}
		texts, l.Masked = append(append(append(texts, before...), step.Text), after...), l.Masked+len(before)
	}
	l.Args = guarded(e.Scope, options, texts...)
	return l, nil
}

// describe makes a view of each query, in memory, which does not run it.
func describe(e pack.Errand, steps []sql.Step) (string, error) {
	var texts []string
	for i, step := range steps {
		if step.Query != nil {
			texts = append(texts, fmt.Sprintf("CREATE TEMP VIEW cligate_%[1]d AS %[2]s; SELECT name FROM pragma_table_info('cligate_%[1]d', 'temp'); SELECT '%[3]s'",
				i, step.Query, sql.EndOfColumns))
		}
	}
	return e.Ask(guarded(e.Scope, nil, texts...), "")
}

func columns(described string) (all []sql.Column) {
	for line := range strings.Lines(described) {
		name := strings.TrimSuffix(line, "\n")
		if first, ok := strings.CutSuffix(strings.TrimRight(name, "0123456789"), ":"); ok { // a view numbers the names that repeat
			name = first
		}
		all = append(all, sql.Column{Name: name})
	}
	return all
}

// maskingViews returns statements that put a view before each table with secret columns, and that take those away again.
// A .dump is no query, but it reads each table by its bare name, and so gets the view.
func maskingViews(e pack.Errand) (create, drop []string, err error) {
	output, err := e.Ask(guarded(e.Scope, []string{"-json"}, `SELECT t.name, (SELECT json_group_array(name) FROM pragma_table_info(t.name)) AS columns
		FROM sqlite_master t WHERE t.type = 'table' AND t.rootpage > 0`), "")
	var tables []struct{ Name, Columns string }
	if err == nil && output != "" {
		err = json.Unmarshal([]byte(output), &tables)
	}
	for _, table := range tables {
		var names, items []string
		err = errors.Join(err, json.Unmarshal([]byte(table.Columns), &names))
		for _, name := range names {
			item := sql.SQLite.QuoteName(name)
			if sql.IsSecretColumn(table.Name, name) {
				item = sql.Masked(item) + " AS " + item
			}
			items = append(items, item)
		}
		if slices.ContainsFunc(names, func(name string) bool { return sql.IsSecretColumn(table.Name, name) }) {
			name := sql.SQLite.QuoteName(table.Name)
			create = append(create, fmt.Sprintf("CREATE TEMP VIEW %[1]s AS SELECT %[2]s FROM main.%[1]s", name, strings.Join(items, ", ")))
			drop = append(drop, "DROP VIEW temp."+name)
		}
	}
	return create, drop, err
}
