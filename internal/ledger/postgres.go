package ledger

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"strings"
)

// lockLimits has the server end a writer that falls silent, as on a suspended laptop, and so free the lock.
// It is set for each transaction, because behind a pooler a session is not one's own.
const lockLimits = "SET LOCAL idle_in_transaction_session_timeout = '3s'; SET LOCAL lock_timeout = '10s'"

// IsURL reports whether a location names a PostgreSQL database.
func IsURL(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// databaseOf is what in a URL chooses the tables, and so stays when a password or a certificate changes.
func databaseOf(location string) string {
	u, err := url.Parse(location)
	if err != nil {
		return ""
	}
	parts := []string{u.User.Username(), u.Host, u.Path}
	for _, name := range []string{"host", "hostaddr", "port", "user", "dbname", "service", "options", "search_path"} {
		parts = append(parts, u.Query().Get(name))
	}
	return strings.Join(parts, "\x00")
}

// connectPostgres sends each statement as one message. Then nothing is prepared, which a pooler would mix up,
// and a client that is cut off halfway through a statement still counts as idle.
func (s *store) connectPostgres(ctx context.Context) error {
	err := s.connectIn(ctx, "simple_protocol")
	if err != nil && strings.Contains(err.Error(), "simple protocol queries must") { // the database is not in UTF-8
		_ = s.drop() // nothing was written
		err = s.connectIn(ctx, "exec")
	}
	return err
}

func (s *store) connectIn(ctx context.Context, mode string) (err error) {
	if _, err := url.Parse(s.location); err != nil { // the error would quote the password
		return errors.New("it cannot be parsed; write special characters in it as %XX")
	}
	separator := "?"
	if strings.Contains(s.location, "?") {
		separator = "&"
	}
	if s.db, err = sql.Open("pgx", strings.TrimRight(s.location, "&")+separator+"default_query_exec_mode="+mode); err != nil {
		return err
	}
	s.db.SetMaxIdleConns(1)  // when that one is dead, the next is new
	s.db.SetMaxOpenConns(10) // a server has many more callers than PostgreSQL has connections
	return s.migrate(ctx)
}

// sharedLikeRecords gives a new table the owner and the rights that the records have, or the rest of a team would be shut out.
func sharedLikeRecords(table string) string {
	return fmt.Sprintf(`DO $$ DECLARE r record; BEGIN
		FOR r IN SELECT relowner, grantee, privilege_type FROM pg_class, aclexplode(COALESCE(relacl, acldefault('r', relowner)))
			WHERE oid = 'cligate_records'::regclass
		LOOP
			EXECUTE format('ALTER TABLE %[1]s OWNER TO %%s', r.relowner::regrole);
			EXECUTE format('GRANT %%s ON %[1]s TO %%s', r.privilege_type, CASE r.grantee WHEN 0 THEN 'PUBLIC' ELSE r.grantee::regrole::text END);
		END LOOP;
	END $$`, table)
}

// An sqlError is one that PostgreSQL has given.
type sqlError interface {
	error
	SQLState() string
}

// missingPrivilege is a state of an sqlError.
const missingPrivilege = "42501"
