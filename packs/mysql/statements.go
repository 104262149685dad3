package mysql

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"

	"github.com/cligate/cligate/packs/internal/sql"
)

//go:embed functions.txt
var functions string

// The tables of passwords can be named without their database from within it.
var (
	dialect       = &sql.Dialect{Syntax: sql.MySQL, Functions: functions, Own: own, Check: checker(false)}
	systemDialect = &sql.Dialect{Syntax: sql.MySQL, Functions: functions, Own: own, Check: checker(true)}
)

func own(d *sql.Dialect, n sql.Nodes) (sql.Step, bool) {
	first, second := n.At(0), n.At(1)
	explains := first.Is("explain", "describe", "desc")
	analyzes := first.Is("analyze") && !second.Is("table")
	namesConnection := second.Is("for") || second.Is("format") && n.At(2).Is("=") && n.At(4).Is("for")
	switch {
	case first.Is("show"):
		return show(d, n), true
	case first.Is("set"):
		return set(d, n), true
	case explains && namesConnection:
		return d.Evaluated("explain", sql.Read, n), true
	case (explains || analyzes) && beginsExplained(second):
		return d.Explain(n), true
	case explains && len(n) <= longestDescribe:
		return sql.NewStep("describe", sql.Read), true
	case first.Is("select", "with") && n.At(n.Index("into")+1).Kind == sql.Variable:
		return intoVariables(d, n), true
	case first.Is("checksum"):
		return sql.NewStep("checksum", sql.Read), true
	case first.Is("xa") && second.Is("recover"): // it lists the prepared transactions
		return d.Evaluated("show", sql.Read, n), true
	case first.Is("help"):
		return sql.Step{Commands: []string{"help"}, Role: sql.Read, Text: "HELP " + sql.Quote(helpTopic(n[1:]))}, true
	case first.Is("unlock"):
		return sql.NewStep("commit", sql.Framing), true
	}
	return sql.Step{}, false
}

// longestDescribe counts the tokens of DESCRIBE database.table column.
const longestDescribe = 5

// beginsExplained reports whether a statement, or EXPLAIN's options, begin with a node. Any other is a table's name.
func beginsExplained(node sql.Node) bool {
	return node.Kind == sql.Group ||
		node.Is("select", "with", "values", "table", "insert", "replace", "update", "delete", "analyze", "extended", "partitions", "format")
}

// intoVariables classifies a query that keeps its row in the session, where no mask follows it.
func intoVariables(d *sql.Dialect, n sql.Nodes) sql.Step {
	at := n.Index("into")
	rest := n[at+1:]
	for rest.At(0).Kind == sql.Variable || rest.At(0).Is(",") {
		rest = rest[1:]
	}
	step := d.Query(slices.Concat(n[:at], rest))
	if step.Query != nil {
		step.Note(sql.Unmasks, step.Query.NeedsColumns)
		step.Role, step.Query = sql.Session, nil
	}
	return step
}

func helpTopic(n sql.Nodes) string {
	var words []string
	for _, node := range n {
		words = append(words, strings.ReplaceAll(node.Value, `\`, ""))
	}
	return strings.Join(words, " ")
}

func show(d *sql.Dialect, n sql.Nodes) sql.Step {
	subject := n[1:]
	if subject.At(0).Is("full", "global", "session", "extended", "all") {
		subject = subject[1:]
	}
	synonyms := map[string]string{
		"schemas": "databases", "fields": "columns", "indexes": "index", "keys": "index", "slave": "replica", "procedure": "function",
	}
	name := cmp.Or(synonyms[subject.At(0).Key], subject.At(0).Key)
	step := d.Evaluated("show "+name, sql.Read, n[n.Index("where"):])
	step.Note(sql.Hashes, name == "create" && subject.At(1).Is("user", "server"))
	step.Note(sql.Unmasks, subject.At(1).Is("events") && (name == "binlog" || name == "relaylog"))
	step.Note(sql.Unmasks, n.Has("into"))
	return step
}

// settings change only how this connection's queries are planned, limited or printed.
const settings = `
time_zone group_concat_max_len optimizer_switch optimizer_trace profiling sql_select_limit sql_big_selects sql_safe_updates
max_join_size max_execution_time max_statement_time lock_wait_timeout innodb_lock_wait_timeout cte_max_recursion_depth
max_recursive_iterations lc_time_names div_precision_increment sort_buffer_size information_schema_stats_expiry foreign_key_checks
transaction_isolation tx_isolation`

func set(d *sql.Dialect, n sql.Nodes) sql.Step {
	switch second := n.At(1); {
	case second.Is("transaction"), second.Is("session", "local") && n.At(2).Is("transaction"):
		return sql.Transaction(n)
	case second.Is("role"):
		return sql.NewStep("set role", sql.Change)
	case second.Is("password", "default"):
		return sql.NewStep("alter user", sql.Change)
	case second.Is("statement") && n.Has("for"):
		step := d.Classify(n[n.Index("for")+1:])
		step.Text, step.Query = "", nil
		step.Note(sql.Unguarded, true)
		return step
	case second.Is("names") && strings.HasPrefix(n.At(2).Key, "utf8") && !n.Has(","):
		return sql.NewStep("set", sql.Framing)
	}
	return assign(d, n[1:])
}

// assign classifies the assignments of a SET. One that outlasts the connection makes a change of them all.
func assign(d *sql.Dialect, assignments sql.Nodes) sql.Step {
	step := d.Evaluated("set", sql.Session, assignments)
	for _, assignment := range assignments.Split(",") {
		if assignment.At(0).Is("session", "local") {
			assignment = assignment[1:]
		}
		variable := assignment.At(0)
		name := strings.TrimPrefix(strings.TrimPrefix(variable.Key, "session."), "local.")
		isGlobal := strings.HasPrefix(name, "global") || strings.HasPrefix(name, "persist")
		if isGlobal || name == "password" && variable.Kind == sql.Word {
			return sql.NewStep("set global", sql.Change)
		}
		isUserVariable := variable.Kind == sql.Variable && !strings.HasPrefix(variable.Text, "@@")
		step.Note(sql.Unguarded, !isUserVariable && !sql.Listed(settings, name))
	}
	return step
}

// checker finds the server's own tables of passwords. Of mysql.user, the columns that are named can be told from those.
func checker(inSystem bool) func(*sql.Step, sql.Nodes) {
	return func(step *sql.Step, statement sql.Nodes) {
		var readsUsers, takesAll bool
		for n, i := range statement.All() {
			before := n.At(i - 1)
			isSystem := before.Is(".") && n.At(i-2).Key == "mysql" || inSystem && before.Is("from", "join", "table", ",")
			if n[i].IsName() && isSystem {
				step.Note(sql.Hashes, sql.Listed("global_priv password_history servers slave_master_info", n[i].Key))
				readsUsers = readsUsers || n[i].Key == "user"
			}
			takesAll = takesAll || n[i].Is("table") || n[i].Is("*") && i > 0 // the star of count(*) comes first in its brackets
		}
		step.Note(sql.Hashes, readsUsers && (takesAll || statement.Mentions("password", "authentication_string")))
	}
}

// usesSystem reports whether a script may ever be in the server's own database.
func usesSystem(databases []string) bool {
	return slices.ContainsFunc(databases, func(name string) bool { return name == "" || strings.EqualFold(name, "mysql") })
}
