// Package psql holds the facts and the guard of the psql pack.
package psql

import (
	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/sql"
)

func init() {
	facts.Register("psql", sql.Facts(script, map[string]facts.Func{
		"target": target, "other-login": otherLogin, "credentials": credentials, "typed-passwords": typedPasswords,
		"pins": pin.Note, "moved": pin.Moved,
	}))
	pack.RegisterRewriter("psql.guard", sql.Client{Script: script, Describe: describe, Columns: columns, Launch: launch}.Guard)
}
