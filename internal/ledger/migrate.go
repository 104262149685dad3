package ledger

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
)

// A migration takes the stored format to its next version.
type migration struct {
	statements []string
	postgres   []string // run after those, and only there
}

// migrations[n] starts from version n. Never change one that has been released: that is the first.
// Every table needs a primary key, for logical replication, and on PostgreSQL sharedLikeRecords.
var migrations = []migration{{statements: []string{
	`CREATE TABLE cligate_records (seq BIGINT NOT NULL PRIMARY KEY, micros BIGINT NOT NULL, event TEXT NOT NULL,
		cli TEXT NOT NULL, command TEXT NOT NULL, verdict TEXT NOT NULL, code TEXT NOT NULL, grant_id TEXT NOT NULL,
		username TEXT NOT NULL, body TEXT NOT NULL, hash TEXT NOT NULL)`,
	// A search walks this narrow index, and fetches only the rows that match.
	`CREATE INDEX cligate_search ON cligate_records (seq, micros, event, cli, command, verdict, code, grant_id, username)`,
	`CREATE TABLE cligate_grants (id TEXT PRIMARY KEY, expires BIGINT NOT NULL, revoked BOOLEAN NOT NULL, terms TEXT NOT NULL)`,
	`CREATE INDEX cligate_expiry ON cligate_grants (expires)`,
	`CREATE TABLE cligate_spending (grant_id TEXT NOT NULL, day TEXT NOT NULL, spent TEXT NOT NULL, PRIMARY KEY (grant_id, day))`,
}}, {
	statements: []string{
		`CREATE TABLE cligate_batches (id TEXT NOT NULL PRIMARY KEY)`,
	},
	postgres: []string{
		// An administrator may have added one already.
		`DO $$ BEGIN
			IF NOT EXISTS (SELECT FROM pg_index WHERE indrelid = 'cligate_head'::regclass AND indisprimary) THEN
				ALTER TABLE cligate_head ADD PRIMARY KEY (version);
			END IF;
		END $$`,
		sharedLikeRecords("cligate_batches"),
	},
}}

// A lasting error is one that waiting does not mend.
type lasting struct{ error }

func checkVersion(version int) error {
	if version > len(migrations) {
		return lasting{fmt.Errorf("its format is version %d, and this cligate knows only %d; upgrade cligate", version, len(migrations))}
	}
	return nil
}

const versionQuery = "SELECT version FROM cligate_head"

// migrate makes the tables or brings them up to date, in one transaction.
func (s *store) migrate(ctx context.Context) error {
	if err := s.db.PingContext(ctx); err != nil {
		return err
	}
	var version int
	err := s.db.QueryRowContext(ctx, versionQuery).Scan(&version) // it fails if there are no tables yet
	if err == nil && version >= len(migrations) {
		return checkVersion(version)
	}
	_, err = s.attempt(ctx, s.db, readWrite, patience, func(tx *sql.Tx) error { return s.upgrade(ctx, tx) })
	if err != nil && version > 0 {
		return fmt.Errorf("its format is version %d, and must be brought up to %d by a user who owns its tables: %w",
			version, len(migrations), err)
	}
	return err
}

func (s *store) upgrade(ctx context.Context, tx *sql.Tx) error {
	run := func(statements, postgres []string) error {
		if IsURL(s.location) {
			statements = slices.Concat(statements, postgres)
		}
		for _, statement := range statements {
			if _, err := tx.ExecContext(ctx, statement); err != nil {
				return err
			}
		}
		return nil
	}
	if err := run(nil, []string{"SELECT pg_advisory_xact_lock(hashtext('cligate'))"}); err != nil { // there may be no row to lock yet
		return err
	}
	if err := run([]string{
		"CREATE TABLE IF NOT EXISTS cligate_head (version INTEGER NOT NULL, seq BIGINT NOT NULL, hash TEXT NOT NULL)",
		"INSERT INTO cligate_head SELECT 0, 0, '' WHERE NOT EXISTS (SELECT 1 FROM cligate_head)",
	}, nil); err != nil {
		return err
	}
	var version int
	if err := tx.QueryRowContext(ctx, versionQuery).Scan(&version); err != nil {
		return err
	}
	if version >= len(migrations) { // another process was first
		return checkVersion(version)
	}
	for _, m := range migrations[max(version, 0):] {
		if err := run(m.statements, m.postgres); err != nil {
			return err
		}
	}
	_, err := tx.ExecContext(ctx, "UPDATE cligate_head SET version = $1", len(migrations)) // last, since it needs the primary key
	return err
}
