// Package mysql holds the facts and the guard of the packs mysql and mariadb. Either name may be either client,
// and either client may talk to either server.
package mysql

import (
	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/sql"
)

func init() {
	facts.Register("mysql", sql.Facts(script, map[string]facts.Func{
		"target": target, "other-login": otherLogin, "credentials": credentials,
		"pins": pin.Note, "moved": pin.Moved,
	}))
	pack.RegisterRewriter("mysql.guard", sql.Client{Script: script, Describe: describe, Columns: columns, Launch: launch}.Guard)
}
