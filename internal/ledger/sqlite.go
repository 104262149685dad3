package ledger

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A file with this ending lies beside a database that is being made, and so may rightly be empty.
const newSuffix = "-new"

func (s *store) connectSQLite(ctx context.Context) (err error) {
	if !filepath.IsAbs(s.location) {
		return errors.New("there is no folder for it: set HOME or XDG_STATE_HOME")
	}
	if s.file, err = findOrCreate(s.location); err != nil {
		return err
	}
	settings := url.Values{
		"_txlock": {"immediate"},
		"_pragma": {"busy_timeout(100)", "journal_mode(wal)", "synchronous(full)", "fullfsync(1)", "cache_size(-256)", "secure_delete(on)"},
	}
	name := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(s.location), "/"), RawQuery: settings.Encode()}
	if s.db, err = sql.Open("sqlite", name.String()); err != nil {
		return err
	}
	if err := whileBusy(ctx, func() error { return s.migrate(ctx) }); err != nil {
		return err
	}
	_ = os.Remove(s.location + newSuffix) // mostly there is none
	return nil
}

// findOrCreate refuses a file that has been cut to nothing, which SQLite would take for a new database.
func findOrCreate(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err := create(path); err != nil {
			return nil, err
		}
		return os.Stat(path)
	}
	if err != nil || info.Size() > 0 {
		return info, err
	}
	if _, err := os.Stat(path + newSuffix); err == nil {
		return info, nil
	}
	info, err = os.Stat(path) // another process may just have finished making it
	if err == nil && info.Size() == 0 {
		return nil, errors.New("its file is empty, so its records are gone: put it back from a backup, or remove it to start a new ledger")
	}
	return info, err
}

func create(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	for _, name := range []string{path + newSuffix, path} {
		file, err := os.OpenFile(name, os.O_CREATE|os.O_EXCL, 0o600) // SQLite would let everyone read it
		if err == nil {
			err = file.Close()
		}
		if err != nil && !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	return nil
}

// stillThere is false for a file that has been removed or emptied, which SQLite would go on writing to.
func stillThere(path string, opened fs.FileInfo) bool {
	now, err := os.Stat(path)
	return err == nil && os.SameFile(now, opened) && now.Size() > 0
}

// whileBusy tries again while another process holds SQLite's lock. SQLite's own wait is deaf to ctx,
// and is skipped when several processes create the file together.
func whileBusy(ctx context.Context, try func() error) error {
	for ctx.Err() == nil {
		if err := try(); !isBusy(err) {
			return err
		}
		time.Sleep(time.Millisecond)
	}
	return ctx.Err()
}

// shrink gives SQLite's free pages back to the disk. If it cannot, new records use them.
func (s *store) shrink(ctx context.Context) {
	db, err := s.open(ctx)
	if err != nil || IsURL(s.location) {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, patience/2) // it holds the lock
	defer cancel()
	_ = whileBusy(ctx, func() error {
		_, err := db.ExecContext(ctx, "VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
		return err
	})
}
