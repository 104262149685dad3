package psql

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/cligate/cligate/packs/internal/sql"
)

//go:embed functions.txt
var functions string

var dialect = &sql.Dialect{Syntax: sql.Postgres, Functions: functions, Own: own, Check: check}

func own(d *sql.Dialect, n sql.Nodes) (sql.Step, bool) {
	switch first := n.At(0); {
	case first.Is("show"):
		return sql.NewStep("show", sql.Read), true
	case first.Is("set", "reset"):
		return set(n), true
	case first.Is("copy"):
		return copyStep(d, n, false), true
	case first.Is("do"):
		step := sql.NewStep("do", sql.Change)
		step.Note(sql.Loses, slices.ContainsFunc(n, func(body sql.Node) bool { return body.Kind == sql.String && d.MayLose(body.Value) }))
		return step, true
	}
	return sql.Step{}, false
}

func check(step *sql.Step, n sql.Nodes) {
	step.Note(sql.Hashes, n.Mentions("pg_authid", "pg_shadow", "pg_user_mapping", "pg_user_mappings", "user_mapping_options", "_pg_user_mappings"))
}

// settings change only how this connection's queries are planned, limited or printed.
const settings = `time timezone schema search_path datestyle intervalstyle bytea_output extra_float_digits application_name client_min_messages
statement_timeout lock_timeout idle_in_transaction_session_timeout work_mem jit random_page_cost seq_page_cost effective_cache_size
max_parallel_workers_per_gather plan_cache_mode join_collapse_limit from_collapse_limit track_io_timing default_text_search_config`

func set(n sql.Nodes) sql.Step {
	if n.At(1).Is("transaction") || n.At(2).Is("characteristics") {
		return sql.Transaction(n)
	}
	setting := n[1:]
	if setting.At(0).Is("session", "local") {
		setting = setting[1:]
	}
	name, value := setting.At(0).Key, n.Last().Key
	switch {
	case name == "role" || strings.HasSuffix(name, "authorization") || setting.At(1).Is("authorization"):
		return sql.NewStep("set role", sql.Change)
	case strings.HasSuffix(name, "transaction_read_only") && (value == "on" || value == "true"):
		return sql.NewStep("set", sql.Framing)
	}
	step := sql.NewStep("set", sql.Session)
	if (name == "client_encoding" || name == "names") && (value == "utf8" || value == "utf-8") {
		return step
	}
	step.Note(sql.Unguarded, setting.At(1).Is(".") || !sql.Listed(settings, name) && !strings.HasPrefix(name, "enable_"))
	return step
}

// copyStep classifies COPY, or with byClient psql's \copy, whose files and programs are the client's.
func copyStep(d *sql.Dialect, n sql.Nodes, byClient bool) sql.Step {
	at := n.Index("to", "from")
	source, place := n[1:at], n.At(at+1)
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
	printed := (place.Is("stdout") || place.Is("pstdout") && byClient) && (n.At(at+2).Kind != sql.Symbol)
	step.Note(program, place.Is("program"))
	step.Note(file, !printed && !place.Is("program"))
	after := " TO STDOUT " + n.From(at+2).String()
	if step.Text = "COPY " + source.String() + after; step.Query != nil {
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
