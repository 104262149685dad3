package hook

import (
	"os"
	"path/filepath"
	"slices"
	"time"
)

// takeTurn makes the hooks of several installs judge a line one after the other, so that they can share an approval.
// It does not wait long for one that may have died.
func (j *hearing) takeTurn() (release func()) {
	const patience = 20 * time.Second
	lock := j.notesFolder(j.text) + ".turn"
	_ = os.MkdirAll(filepath.Dir(lock), 0o700) // the note reports that
	began := time.Now()
	for {
		err := os.Mkdir(lock, 0o700)
		if !os.IsExist(err) || time.Since(began) >= patience {
			break
		}
		time.Sleep(10 * time.Millisecond)
	}
	return func() { _ = os.Remove(lock) }
}

// approvedBeside returns the request that another install's hook has used up for this same event, if any.
func (j *hearing) approvedBeside() (request, redeemer string) {
	for _, n := range readNotes(j.notesFolder(j.text)) {
		if n.RequestID != "" && n.Event == j.id && n.Redeemer != j.identity() {
			return n.RequestID, n.Redeemer
		}
	}
	return "", j.identity()
}

func (h Hook) identity() string { return hash(slices.Concat(h.Args(), h.CLIs, []string{h.Within})...) }
