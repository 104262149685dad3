package ledger

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// A folder is where this machine keeps its own files about one ledger. Only the user can read it. Empty means none.
type folder string

// unfinished is how the name of a file begins until the file is whole.
const unfinished = "unfinished-"

// localFolder gives each ledger its own, so that no record goes to another than it was meant for.
func localFolder(stateDir, location string) folder {
	if !filepath.IsAbs(stateDir) {
		return ""
	}
	if IsURL(location) {
		location = databaseOf(location)
	}
	sum := sha256.Sum256([]byte(location))
	return folder(filepath.Join(stateDir, "spool", fmt.Sprintf("%x", sum[:8])))
}

func (f folder) path(name string) string { return filepath.Join(string(f), name) }

// write replaces a file as one step. A durable one also outlasts a power cut.
func (f folder) write(name string, data []byte, durable bool) error {
	if f == "" {
		return errors.New("there is no folder for them: set HOME or XDG_STATE_HOME")
	}
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(string(f), unfinished)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err == nil && durable {
		err = file.Sync()
	}
	err = errors.Join(err, file.Close())
	if err == nil {
		err = os.Rename(file.Name(), f.path(name))
	}
	if err != nil {
		_ = os.Remove(file.Name()) // or a later listing of the spool does
	} else if durable {
		f.sync()
	}
	return err
}

// sync makes the names durable, on the systems that can.
func (f folder) sync() {
	if dir, err := os.Open(string(f)); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
}
