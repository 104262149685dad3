package psql

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/sql"
)

// quiet has psql read no startup file, stop at an error, and print nothing of the guard's own statements.
var quiet = []string{
	"--no-psqlrc", "--no-password", "--quiet", "--set=ON_ERROR_STOP=on", "--set=SHOW_ALL_RESULTS=off", "--set=AUTOCOMMIT=on", "--set=FETCH_COUNT=0",
}

// guarded returns the texts to send: the steps, in a transaction that is read-only and is rolled back. Nothing is set
// outside it, so a pooler hands the connection on as it was.
func guarded(e pack.Errand, steps []sql.Step, text func(sql.Step) string) []string {
	// A timeout that is shorter already stays. The query also takes a snapshot, after which the transaction cannot be made writable.
	limit := fmt.Sprintf("SELECT pg_catalog.set_config(name, '%[1]d', true) FROM pg_catalog.pg_settings "+
		"WHERE name = 'statement_timeout' AND setting::bigint NOT BETWEEN 1 AND %[1]d; SET LOCAL standard_conforming_strings = on",
		min(max(e.Deadline.Milliseconds(), 1), 1<<31-1))
	begin := "BEGIN READ ONLY; " + limit
	texts := []string{begin}
	for _, step := range steps {
		switch {
		case slices.Contains(step.Commands, `\q`):
			return append(texts, "ROLLBACK")
		case slices.Contains(step.Commands, `\connect`):
			texts = append(texts, "ROLLBACK", text(step), begin)
		case step.Role == sql.Session:
			texts = append(texts, text(step), limit)
		default:
			texts = append(texts, text(step))
		}
	}
	return append(texts, "ROLLBACK")
}

// launch gives each step a --command of its own, which psql passes on as it is.
func launch(e pack.Errand, steps []sql.Step) (pack.Launch, error) {
	args := sql.Options(e.Scope, func(name string) bool {
		return !sql.Listed("--command --file --single-transaction --single-step", name)
	})
	args = append(args, quiet...)
	for _, text := range guarded(e, steps, func(step sql.Step) string { return step.Text }) {
		args = append(args, "--command="+text)
	}
	return pack.Launch{Args: slices.Concat(args, []string{"--"}, e.Operands())}, nil
}

// describe has the server prepare each query, and not run it.
func describe(e pack.Errand, steps []sql.Step) (string, error) {
	var input strings.Builder
	for _, text := range guarded(e, steps, func(step sql.Step) string {
		if step.Query == nil {
			return step.Text
		}
		return step.Query.String() + "\n\\gdesc\n\\echo " + sql.EndOfColumns
	}) {
		if !strings.HasPrefix(text, `\`) && !strings.HasSuffix(text, sql.EndOfColumns) {
			text = `\o ` + os.DevNull + "\n" + text + ";\n\\o"
		}
		input.WriteString(text + "\n")
	}
	args := sql.Options(e.Scope, func(name string) bool { return sql.Listed("--host --port --username --dbname", name) })
	return e.Ask(slices.Concat(args, quiet, []string{"--no-align", "--tuples-only", "--"}, e.Operands()), input.String())
}

func columns(described string) (all []sql.Column) {
	for line := range strings.Lines(described) {
		at := max(strings.LastIndex(line, "|"), 0)
		all = append(all, sql.Column{Name: line[:at], Type: strings.Trim(line[at:], "|\n")})
	}
	return all
}
