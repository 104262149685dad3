package mysql

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/sql"
)

func target(s *facts.Scope) ([]string, error) {
	l := loginOf(s)
	sent, _ := script(s) // it has no error of its own
	host, port, databases := sql.Host(l["host"]), l.port(), sent.Databases(l["database"])
	if has(s, "--socket") && host == sql.Localhost && l["host"] != "127.0.0.1" {
		host = s.Abs(l["socket"])
	}
	if has(s, "--force") { // it goes on if USE fails
		databases = sql.AppendNew(databases, l["database"])
	}
	if slices.Contains(databases, sql.Other) {
		host, port = sql.Other, sql.Other
	}
	databases = sql.AppendNew(databases, changedDatabases(sent)...)
	database := cmp.Or(strings.Trim(strings.Join(databases, ","), ","), "(any)")
	return []string{"host=" + host, "port=" + port, "database=" + database, "user=" + cmp.Or(l["user"], sql.SystemUser())}, nil
}

// changedDatabases returns those that the changes name, since a statement can reach any of the server's.
func changedDatabases(sent *sql.Script) (names []string) {
	for _, step := range sent.Steps {
		if step.Role != sql.Change {
			continue
		}
		tokens, _, _ := sql.MySQL.Cut(step.Text) // it has been read once
		for i, token := range tokens {
			qualifiesTable := tokens.At(i+1).Is(".") && beginsTable(tokens, i)
			if token.IsName() && (qualifiesTable || isDatabase(tokens, i)) {
				names = append(names, token.Value)
			}
		}
	}
	return names
}

// beginsTable reports whether a table's name would begin at i, and not a column's.
func beginsTable(tokens sql.Nodes, i int) bool {
	verb, before := tokens[0], tokens.At(i-1)
	switch {
	case before.Is(",") && verb.Is("update"):
		return i < tokens.Index("set")
	case before.Is("on", ","): // in a change of rows these lead to columns
		return !verb.Is("insert", "replace", "update", "delete", "with")
	}
	return before.Is("into", "insert", "replace", "update", "ignore", "from", "join",
		"table", "tables", "truncate", "view", "exists", "call", "to")
}

// isDatabase reports whether the token at i is the object of a statement such as DROP DATABASE IF EXISTS a.
func isDatabase(tokens sql.Nodes, i int) bool {
	return tokens.At(1).Is("database", "schema") && tokens.At(i-1).Is("database", "schema", "exists") && !tokens[i].Is("if")
}

var pin = sql.Pin{
	Variable: "CLIGATE_MYSQL_DEFAULT",
	Default: func(s *facts.Scope) string {
		usual := named(s)[0]
		return sql.Host(usual["host"]) + ":" + usual.port() + "/" + usual["database"]
	},
	Chosen: func(s *facts.Scope) bool {
		return has(s, "--host", "--defaults-file", "--no-defaults")
	},
}
