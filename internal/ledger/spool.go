package ledger

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

// A spool holds the batches that wait for the database: a file for each, with a record on each line.
// A file never changes, and any of the user's processes may deliver it, so there is no lock.
type spool struct{ folder }

const spoolSuffix = ".jsonl"

func (s spool) put(b batch) error {
	var text []byte
	for _, w := range b.rows {
		text = append(append(text, w.body...), '\n')
	}
	return s.write(b.id+spoolSuffix, text, true)
}

// list returns the ids of the batches. It also clears away what a killed process left unfinished.
func (s spool) list() (ids []string) {
	entries, _ := os.ReadDir(string(s.folder)) // it is made for the first file
	for _, entry := range entries {
		if id, ok := strings.CutSuffix(entry.Name(), spoolSuffix); ok && id == key(id) {
			ids = append(ids, id)
		} else if strings.HasPrefix(entry.Name(), unfinished) && isStale(entry) {
			_ = os.Remove(s.path(entry.Name()))
		}
	}
	return ids
}

func isStale(entry fs.DirEntry) bool {
	info, err := entry.Info()
	return err == nil && time.Since(info.ModTime()) > time.Hour
}

// get returns a batch with no rows if its file cannot be read, as when another process has delivered it.
// A damaged line becomes a record that says so, and holds up no other.
func (s spool) get(id string, now time.Time) batch {
	b := batch{id: id}
	text, err := os.ReadFile(s.path(id + spoolSuffix))
	if err != nil {
		return b
	}
	for line := range bytes.SplitSeq(bytes.TrimSpace(text), []byte("\n")) {
		var r Record
		if !utf8.Valid(line) || json.Unmarshal(line, &r) != nil || !r.canWait() {
			r = Record{Time: now, Event: Lost, Message: "a record that waited on a machine's disk was damaged there"}
			line = r.encode()
		}
		b.add(r.row(line), r.size())
	}
	return b
}

// canWait is false for what is only ever written at once, because it permits a change or accounts for a grant.
func (r Record) canWait() bool {
	return r.Event != "" && r.Grant == "" && !slices.Contains([]Event{Started, Granted, Revoked, Pruned}, r.Event)
}

func (s spool) remove(id string) error {
	if err := os.Remove(s.path(id + spoolSuffix)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (s spool) count() (records int) {
	for _, id := range s.list() {
		text, err := os.ReadFile(s.path(id + spoolSuffix))
		if !errors.Is(err, fs.ErrNotExist) {
			records += max(bytes.Count(text, []byte("\n")), 1)
		}
	}
	return records
}

// A Wait is records on this machine that their ledger has not yet been seen to take.
type Wait struct {
	Records int
	Folder  string
	Ours    bool // if not, they are for a ledger that the config named before
}

// Waiting lists the spools that are not empty.
func (l *Ledger) Waiting() (waits []Wait) {
	own := l.backlog.spool.folder
	if own == "" {
		return nil
	}
	all := filepath.Dir(string(own))
	entries, _ := os.ReadDir(all) // it is made for the first file
	for _, entry := range entries {
		s := spool{folder(filepath.Join(all, entry.Name()))}
		if records := s.count(); records > 0 {
			waits = append(waits, Wait{records, string(s.folder), s.folder == own})
		}
	}
	return waits
}

func (w Wait) String() string {
	what := fmt.Sprint(w.Records, " records wait")
	if w.Records == 1 {
		what = "1 record waits"
	}
	if w.Ours {
		return what + " on this machine to be written, in " + w.Folder
	}
	return what + " on this machine for another ledger than the config names now, in " + w.Folder
}
