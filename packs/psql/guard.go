package psql

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/sql"
)

// strict has psql read no startup file, stop at an error, and print only the last result of a --command.
var strict = []string{
	"--no-psqlrc", "--no-password", "--set=ON_ERROR_STOP=on", "--set=SHOW_ALL_RESULTS=off", "--set=AUTOCOMMIT=on", "--set=FETCH_COUNT=0",
}

// limits sets the timeout, unless it is shorter already. The query also takes a snapshot,
// after which the transaction cannot be made writable.
const limits = "SELECT pg_catalog.set_config(name, '%[1]d', true) FROM pg_catalog.pg_settings " +
	"WHERE name = 'statement_timeout' AND setting::bigint NOT BETWEEN 1 AND %[1]d; " +
	"SET LOCAL standard_conforming_strings = on"

// guarded returns the steps in a transaction that is read-only and is rolled back. Nothing is set outside it, so a pooler
// hands the connection on as it was. The steps that it adds have no commands.
func guarded(call pack.PendingCall, steps []sql.Step) []sql.Step {
	limit := sql.Step{Text: fmt.Sprintf(limits, sql.Milliseconds(call.Deadline))}
	begin, rollback := sql.Step{Text: "BEGIN READ ONLY; " + limit.Text}, sql.Step{Text: "ROLLBACK"}
	all := []sql.Step{begin}
	for _, step := range steps {
		switch {
		case slices.Contains(step.Commands, `\q`):
			return append(all, rollback)
		case slices.Contains(step.Commands, `\connect`):
			all = append(all, rollback, step, begin)
		case step.Role == sql.Session: // it may have lifted the limit
			all = append(all, step, limit)
		default:
			all = append(all, step)
		}
	}
	return append(all, rollback)
}

// launch gives each step a --command of its own, which psql passes on as it is. The guard's own print nothing.
func launch(call pack.PendingCall, steps []sql.Step) (pack.Launch, error) {
	args := sql.Options(call.Scope, func(name string) bool {
		return !sql.Listed("--command --file --single-transaction --single-step", name)
	})
	args = append(args, strict...)
	for _, step := range guarded(call, steps) {
		if step.Commands == nil && !has(call.Scope, "--quiet") {
			args = append(args, `--command=\set QUIET on`, "--command="+step.Text, `--command=\set QUIET off`)
		} else {
			args = append(args, "--command="+step.Text)
		}
	}
	return pack.Launch{Args: slices.Concat(args, []string{"--"}, call.Operands())}, nil
}

// describe has the server prepare each query, and not run it.
func describe(call pack.PendingCall, steps []sql.Step) (string, error) {
	var lines []string
	for _, step := range guarded(call, steps) {
		switch {
		case step.Query != nil:
			lines = append(lines, step.Query.String(), `\gdesc`, `\echo `+sql.EndOfColumns)
		case slices.Contains(step.Commands, `\connect`):
			lines = append(lines, step.Text)
		default:
			lines = append(lines, `\o `+os.DevNull, step.Text+";", `\o`)
		}
	}
	args := sql.Options(call.Scope, func(name string) bool { return sql.Listed("--host --port --username --dbname", name) })
	args = slices.Concat(args, strict, []string{"--quiet", "--no-align", "--tuples-only", "--"}, call.Operands())
	return call.Ask(args, strings.Join(lines, "\n"))
}

// columns reads lines of NAME|TYPE. A name may have a bar in it too.
func columns(described string) (all []sql.Column) {
	for line := range strings.Lines(described) {
		at := max(strings.LastIndex(line, "|"), 0)
		all = append(all, sql.Column{Name: line[:at], Type: strings.Trim(line[at:], "|\n")})
	}
	return all
}
