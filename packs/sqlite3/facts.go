// Package sqlite3 holds the facts and the guard of the sqlite3 pack.
package sqlite3

import (
	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/sql"
)

func init() {
	facts.Register("sqlite3", sql.Facts(script, map[string]facts.Func{"target": target, "database": databaseFile}))
	pack.RegisterRewriter("sqlite3.guard", sql.Client{Script: script, Describe: describe, Columns: columns, Launch: launch}.Guard)
}
