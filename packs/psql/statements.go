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

// check finds the catalogs that hold passwords.
func check(step *sql.Step, n sql.Nodes) {
	step.Note(sql.Hashes, n.Mentions("pg_authid", "pg_shadow",
		"pg_user_mapping", "pg_user_mappings", "user_mapping_options", "_pg_user_mappings"))
}

// settings change only how this connection's queries are planned, limited or printed.
const settings = `
time timezone schema search_path datestyle intervalstyle bytea_output extra_float_digits application_name client_min_messages
statement_timeout lock_timeout idle_in_transaction_session_timeout work_mem jit random_page_cost seq_page_cost
effective_cache_size max_parallel_workers_per_gather plan_cache_mode join_collapse_limit from_collapse_limit track_io_timing
default_text_search_config`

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
	isHarmless := sql.Listed(settings, name) || strings.HasPrefix(name, "enable_")
	isCustom := setting.At(1).Is(".") // name is then only an extension's prefix
	step.Note(sql.Unguarded, isCustom || !isHarmless)
	return step
}
