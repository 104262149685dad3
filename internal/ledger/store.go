package ledger

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"sync"
	"time"
)

// A store is the database, opened when first needed.
type store struct {
	location string

	mu   sync.Mutex
	db   *sql.DB
	file fs.FileInfo // of SQLite's database, when it was opened
}

func (s *store) String() string {
	if !IsURL(s.location) {
		return s.location
	}
	u, err := url.Parse(s.location)
	if err != nil {
		return "its PostgreSQL URL"
	}
	return u.Scheme + "://" + u.Host + u.Path
}

// An access is a kind of transaction.
type access bool

const (
	readOnly  access = true // sees a single moment, and holds up no writer
	readWrite access = false
)

// stalePatience is how long a connection that has lain idle may take to show that it is alive.
const stalePatience = 2 * time.Second

// transact runs work in a transaction. If the connection to PostgreSQL turns out to be dead, as after a restart,
// it runs it again on a new one. That includes a commit whose reply is lost, so work must be safe to repeat.
func (s *store) transact(ctx context.Context, a access, work func(*sql.Tx) error) error {
	db, err := s.open(ctx)
	if err != nil {
		return err
	}
	if IsURL(s.location) {
		if broken, err := s.attempt(ctx, db, a, stalePatience, work); !broken || ctx.Err() != nil {
			return err
		}
	}
	_, err = s.attempt(ctx, db, a, patience, work)
	return err
}

// attempt gives the transaction a limited time to begin.
func (s *store) attempt(ctx context.Context, db *sql.DB, a access, limit time.Duration, work func(*sql.Tx) error) (broken bool, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	late := time.AfterFunc(limit, cancel)
	tx, err := s.begin(ctx, db, a)
	if !late.Stop() {
		return true, errSilent // the context rolls it back
	}
	if err != nil {
		return true, err
	}
	if err := work(tx); err != nil {
		return tx.Rollback() != nil, err
	}
	err = tx.Commit()
	return err != nil, err
}

func (s *store) begin(ctx context.Context, db *sql.DB, a access) (tx *sql.Tx, err error) {
	options := &sql.TxOptions{Isolation: sql.LevelReadCommitted}
	if a == readOnly {
		options = &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead}
	}
	err = whileBusy(ctx, func() (err error) {
		tx, err = db.BeginTx(ctx, options)
		return err
	})
	if err != nil || a == readOnly || !IsURL(s.location) {
		return tx, err
	}
	if _, err := tx.ExecContext(ctx, lockLimits); err != nil {
		_ = tx.Rollback() // there is a better error
		return nil, err
	}
	return tx, nil
}

func (s *store) open(ctx context.Context) (*sql.DB, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.file != nil && !stillThere(s.location, s.file) {
		_ = s.drop() // opening it again says what is wrong
	}
	if s.db != nil {
		return s.db, nil
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	connect := s.connectSQLite
	if IsURL(s.location) {
		connect = s.connectPostgres
	}
	if err := connect(ctx); err != nil {
		_ = s.drop() // there is a better error
		return nil, err
	}
	return s.db, nil
}

func (s *store) close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.drop()
}

func (s *store) drop() (err error) {
	if s.db != nil {
		err = s.db.Close()
	}
	s.db, s.file = nil, nil
	return err
}

// each calls visit for every row of a query's result.
func each(rows *sql.Rows, err error, visit func() error) error {
	if err != nil {
		return err
	}
	for err == nil && rows.Next() {
		err = visit()
	}
	return errors.Join(err, rows.Err(), rows.Close())
}
