package psql

import (
	"errors"
	"slices"
	"strings"

	"github.com/cligate/cligate/packs/internal/sql"
)

// copyStep classifies COPY, or with byClient psql's \copy, whose files and programs are the client's.
func copyStep(d *sql.Dialect, n sql.Nodes, byClient bool) sql.Step {
	at := n.Index("to", "from")
	source, place, options := n[1:at], n.At(at+1), n.From(at+2)
	file, program := sql.ServerFile, sql.ServerProgram
	if byClient {
		file, program = sql.WritesFile, sql.Program
	}
	if !n.At(at).Is("to") || len(source) == 0 {
		step := sql.NewStep("copy from", sql.Change)
		step.Note(program, place.Is("program"))
		return step
	}
	step := d.Query(copied(source))
	if step.Role == sql.Read {
		step.Commands = []string{"copy to"}
	}
	namesOutput := place.Is("stdout") || place.Is("pstdout") && byClient
	printed := namesOutput && options.At(0).Kind != sql.Symbol // stdout.csv is a file
	step.Note(program, place.Is("program"))
	step.Note(file, !printed && !place.Is("program"))

	after := " TO STDOUT " + options.String()
	step.Text = "COPY " + source.String() + after
	if step.Query != nil {
		step.Query.Before, step.Query.After = "COPY (", ")"+after
	}
	return step
}

// copied returns the query that gives the rows of COPY's table and columns.
func copied(source sql.Nodes) sql.Nodes {
	if source[0].Kind == sql.Group {
		return slices.Concat(source[0].Inner, source[1:])
	}
	list := "*"
	if last := source.Last(); last.Kind == sql.Group {
		source, list = source[:len(source)-1], last.Inner.String()
	}
	tokens, _, _ := sql.Postgres.Cut("SELECT " + list + " FROM ONLY " + source.String()) // they have been read once
	query, _ := sql.Nest(tokens)
	return query
}

// copy reads \copy, which takes the whole line, and in which psql fills in nothing.
func (r *reader) copy(line, rest string) string {
	tokens, after, cutErr := sql.Postgres.Cut(line)
	n, nestErr := sql.Nest(tokens)
	r.Doubt(errors.Join(cutErr, nestErr))
	if strings.Trim(after, sql.Blanks+";") != "" {
		r.Doubt(errors.New(`its \copy has more after it`))
	}
	r.Add(copyStep(dialect, n, true))
	switch from := n.From(n.Index("from") + 1); {
	case len(from) == 0 || from[0].Is("program"):
	case from[0].Is("stdin", "pstdin"):
		r.ReadsInput = r.ReadsInput || rest == "" || from[0].Is("pstdin")
		return r.skipRows(rest)
	case from[0].Kind == sql.String:
		r.Files = append(r.Files, from[0].Value)
	default: // a name without quotes, which may be several tokens
		r.Files = append(r.Files, strings.Fields(from.String())[0])
	}
	return rest
}

// skipRows passes over COPY's rows. If COPY fails, psql runs them, which the approval of a change has to cover.
func (r *reader) skipRows(text string) string {
	line, rows, _ := strings.Cut(text, "\n")
	for rows != "" {
		var row string
		row, rows, _ = strings.Cut(rows, "\n")
		if strings.TrimSuffix(row, "\r") == `\.` {
			break
		}
		mayLose := strings.Contains(row, ";") && dialect.MayLose(row)
		if mayLose || strings.Contains(row, `\!`) {
			r.Doubt(errors.New("its rows have what psql would run if COPY fails"))
		}
	}
	return line + "\n" + rows
}
