//go:build !cligate_nosqlite

package ledger

import (
	"errors"

	"modernc.org/sqlite"
	sqlitelib "modernc.org/sqlite/lib"
)

// HasSQLite is false under the build tag cligate_nosqlite, with which a CLI that embeds cligate leaves SQLite out.
const HasSQLite = true

func isBusy(err error) bool {
	e, ok := errors.AsType[*sqlite.Error](err)
	return ok && e.Code()&0xff == sqlitelib.SQLITE_BUSY
}
