//go:build cligate_nosqlite

package ledger

// HasSQLite is false, so only a ledger in PostgreSQL can be opened.
const HasSQLite = false

func isBusy(error) bool { return false }
