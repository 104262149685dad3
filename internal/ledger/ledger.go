// Package ledger keeps a hash chain of what was decided and done, and the grants with what they have spent.
//
// Call [New], which opens nothing yet. [Ledger.Note] returns at once and writes in the background;
// [Ledger.Append] and [Ledger.Spend] return when the record is durable. One set of statements serves
// SQLite and PostgreSQL. A program that wants PostgreSQL imports the database/sql driver "pgx" itself.
//
// A note waits in the backlog, and from there in the spool on local disk, until write.go has put it in the chain.
package ledger

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"
)

const (
	batchDelay = 100 * time.Millisecond
	spoolDelay = 500 * time.Millisecond // how long a note waits in memory for a slow database
	exitDelay  = 50 * time.Millisecond  // the same at exit, which a client may cut short with a kill
	retryDelay = 5 * time.Second
	patience   = 10 * time.Second // for a connection, or for other writers
)

// A Ledger is safe for concurrent use, by several processes too.
type Ledger struct {
	// Now is the clock.
	Now func() time.Time
	// Warn, if set, hears of trouble that no call returns: that writing or following has begun to fail, or that records are gone.
	Warn func(error)

	store   store
	backlog backlog
	witness witness
	writing chan struct{} // held while writing; a channel, so that a deadline can end the wait

	noted atomic.Bool   // anything, ever
	news  chan struct{} // wakes the background
	life  context.Context
	end   context.CancelFunc
}

// New returns the ledger at a postgres:// URL or in an SQLite file. What this machine keeps
// of it goes under stateDir; if that is empty, nothing is kept.
func New(location, stateDir string) *Ledger {
	l := &Ledger{Now: time.Now, writing: make(chan struct{}, 1), news: make(chan struct{}, 1)}
	local := localFolder(stateDir, location)
	l.store.location, l.backlog.spool, l.witness = location, spool{local}, witness{local}
	l.life, l.end = context.WithCancel(context.Background())
	return l
}

// String says where the ledger is, without any password.
func (l *Ledger) String() string { return l.store.String() }

// Note records r soon. It never waits, and a crash in the next moment can lose it.
func (l *Ledger) Note(r Record) {
	r.Time = l.Now().UTC()
	l.backlog.add(r)
	if !l.noted.Swap(true) {
		go l.background()
	}
	select {
	case l.news <- struct{}{}:
	default:
	}
}

func (l *Ledger) background() {
	for sleep(l.life, batchDelay) {
		select {
		case <-l.news:
		default:
		}
		l.flushUntilItWorks()
		select {
		case <-l.news:
		case <-l.life.Done():
		}
	}
}

func (l *Ledger) flushUntilItWorks() {
	ctx, cancel := context.WithCancel(l.life)
	var spooling sync.WaitGroup
	defer spooling.Wait()
	defer cancel()
	spooling.Go(func() {
		for sleep(ctx, spoolDelay) {
			_ = l.backlog.save() // a failed Flush reports it
		}
	})
	err := l.Flush(ctx)
	if err != nil && ctx.Err() == nil {
		l.warn(err)
	}
	for err != nil && sleep(ctx, retryDelay) {
		err = l.Flush(ctx)
	}
}

// Append records r durably.
func (l *Ledger) Append(ctx context.Context, r Record) error {
	return l.write(ctx, func(*sql.Tx, time.Time) (*Record, error) { return &r, nil })
}

// Ready says why a change could not be recorded now, or returns nil. It goes through a write, but adds no record.
func (l *Ledger) Ready(ctx context.Context) error {
	return l.write(ctx, func(*sql.Tx, time.Time) (*Record, error) { return nil, nil })
}

// Flush writes what was noted, and what any process has left in the spool. It opens nothing if that is nothing.
// If it fails or ctx ends, the notes are put in the spool; a write that is under way goes on.
func (l *Ledger) Flush(ctx context.Context) (err error) {
	drained := make(chan error, 1)
	go func() { drained <- l.drain(l.life) }()
	select {
	case err = <-drained:
	case <-ctx.Done():
		err = l.blame(ctx.Err())
	}
	if err == nil {
		return nil
	}
	if unsaved := briefly(l.backlog.save); unsaved != nil {
		return fmt.Errorf("%w; nor can its records be kept on this machine: %w", err, unsaved)
	}
	return fmt.Errorf("%w; its records wait on this machine until it can be written", err)
}

// Close flushes, if anything was noted, for as long as ctx allows.
func (l *Ledger) Close(ctx context.Context) (err error) {
	if l.noted.Load() {
		early := time.AfterFunc(exitDelay, func() { _ = l.backlog.save() }) // a failed Flush reports it
		err = l.Flush(ctx)
		early.Stop()
	}
	l.end()
	_ = briefly(l.store.close) // whatever was committed is durable already
	return err
}

func (l *Ledger) warn(err error) {
	if l.Warn != nil {
		l.Warn(err)
	}
}

// blame names the ledger in an error of the database.
func (l *Ledger) blame(err error) error {
	if _, denied := errors.AsType[*Denial](err); err == nil || denied {
		return err
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = errSilent
	}
	return fmt.Errorf("the ledger at %s: %w", l, err)
}

var errSilent = errors.New("it did not answer in time, or another process holds its lock")

// sleep reports whether the time passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}

// briefly gives up on a stalled disk, which does not look at any context.
func briefly(work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-time.After(2 * time.Second):
		return errors.New("the disk does not answer")
	}
}
