package sqlite3

import (
	_ "embed"
	"strings"

	"github.com/cligate/cligate/packs/internal/sql"
)

//go:embed functions.txt
var functions string

var dialect = &sql.Dialect{Syntax: sql.SQLite, Functions: functions, Own: own, Check: check}

const (
	// reports only report, whatever they are given.
	reports = `
collation_list compile_options data_version database_list foreign_key_check foreign_key_list freelist_count function_list
index_info index_list index_xinfo integrity_check module_list page_count pragma_list quick_check table_info table_list table_xinfo`
	// settings last as long as the connection.
	settings = "automatic_index busy_timeout cache_size case_sensitive_like foreign_keys mmap_size query_only recursive_triggers temp_store"
	// values only report if they are given nothing.
	values = `
application_id auto_vacuum cache_spill encoding journal_mode journal_size_limit legacy_alter_table locking_mode max_page_count
page_size schema_version secure_delete synchronous threads trusted_schema user_version wal_autocheckpoint writable_schema`
)

func own(_ *sql.Dialect, n sql.Nodes) (sql.Step, bool) {
	switch first := n.At(0); {
	case first.Is("pragma"):
		return pragma(n[1:]), true
	case first.Is("vacuum"):
		step := sql.NewStep("vacuum", sql.Change)
		step.Note(sql.WritesFile, n.Has("into"))
		return step, true
	}
	return sql.Step{}, false
}

func pragma(n sql.Nodes) sql.Step {
	if n.At(1).Is(".") {
		n = n[2:]
	}
	switch name, bare := n.At(0).Key, len(n) == 1; {
	case sql.Listed(reports, name), bare && sql.Listed(values+" "+settings, name):
		return sql.NewStep("pragma", sql.Read)
	case sql.Listed(settings, name):
		step := sql.NewStep("pragma", sql.Session)
		step.Note(sql.Unguarded, name == "query_only" && !sql.Listed("1 on true yes", n.Last().Key))
		return step
	}
	return sql.NewStep("pragma set", sql.Change)
}

// check finds the tables that are functions in disguise, or that give the raw pages. SQLite takes a string for a name too.
func check(step *sql.Step, statement sql.Nodes) {
	for n, i := range statement.All() {
		name := n[i].Key
		if sql.Listed("fsdir zipfile sqlite_dbpage sqlite_dbdata sqlite_dbptr", name) || strings.HasPrefix(name, "pragma_optimize") {
			step.Note(sql.Calls, true)
		}
	}
}
