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

// maxDumped bounds the secrets of a .dump that are looked up.
const maxDumped = 20000

// guarded returns the arguments that open the database so that nothing can be written, with no startup file.
// sqlite3 runs each of the texts by itself, and looks for no commands within it.
func guarded(s *facts.Scope, options []string, texts ...string) []string {
	return slices.Concat(options, []string{"-readonly", "-safe", "-bail", "-batch", "-init", os.DevNull, opened(s)}, texts)
}

func launch(e pack.Errand, steps []sql.Step) pack.Launch {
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
		texts = append(texts, step.Text)
	}
	return pack.Launch{Args: guarded(e.Scope, options, texts...)}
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

// dumpedSecrets gives the values of the secret columns if the call has a .dump, which prints them with no names and is no query.
func dumpedSecrets(s *facts.Scope) (values []string, err error) {
	sent, _ := script(s) // it has no error of its own
	if !slices.Contains(sent.Commands(), ".dump") || !sent.OnlyReads() {
		return nil, nil
	}
	type row struct{ Table, Column, Literal string }
	query := func(text string) (rows []row, err error) {
		output, _, err := s.Run(facts.Probe{Args: guarded(s, []string{"-json"}, text)})
		if err == nil && output != "" {
			err = json.Unmarshal([]byte(output), &rows)
		}
		return rows, err
	}
	all, err := query(`SELECT t.name AS "table", c.name AS "column" FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table' AND t.rootpage > 0`)
	for _, c := range all {
		if err != nil || !sql.IsSecretColumn(c.Table, c.Column) {
			continue
		}
		var rows []row
		rows, err = query(fmt.Sprintf("SELECT DISTINCT quote(%[1]s) AS literal FROM %[2]s WHERE typeof(%[1]s) IN ('text', 'blob') LIMIT %[3]d",
			sql.SQLite.QuoteName(c.Column), sql.SQLite.QuoteName(c.Table), maxDumped+1))
		for _, r := range rows {
			inner := strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(r.Literal, "X"), "'"), "'")
			if values = append(values, inner); r.Literal[0] == 'X' {
				values = append(values, strings.ToLower(inner))
			}
		}
		if len(values) > maxDumped {
			return nil, errors.New("there are too many; use .schema and SELECT, which masks them")
		}
	}
	return values, err
}
