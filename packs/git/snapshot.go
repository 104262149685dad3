package git

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/cligate/cligate/internal/pack"
)

// A snapshot is a difference in a file, and git objects that no ref names. Git keeps those for two weeks, and for
// what was discarded a bundle holds them too, in case they are pruned sooner. docs/undo.md states these limits.
const (
	snapshotLife = 14 * 24 * time.Hour
	maxSnapshot  = 64 << 20  // bytes of files at risk, and of one bundle
	maxSnapshots = 512 << 20 // of one repository
	maxAtRisk    = 10_000    // files
)

func (w *work) snapshots() string { return filepath.Join(w.common, "cligate", "undo") }

func (w *work) snapshotFile(t tracked, extension string) string {
	return filepath.Join(w.snapshots(), filepath.Base(t.Snapshot)+extension)
}

// tooMuch says why the files cannot be stored, or returns "".
func (w *work) tooMuch(files []name) string {
	var size int64
	for _, file := range files {
		inGitFolder := slices.Contains(strings.Split(strings.ToLower(string(file)), "/"), ".git")
		if inGitFolder || strings.HasSuffix(string(file), "/") {
			return "it may take a whole repository with it, in " + strings.Split(string(file), "/")[0]
		}
		if info := w.lstat(file); info != nil {
			size += info.Size()
		}
	}
	if size > maxSnapshot || len(files) > maxAtRisk {
		return fmt.Sprintf("a snapshot holds %d MB in %d files, and this puts %d MB in %d at risk",
			maxSnapshot>>20, maxAtRisk, size>>20, len(files))
	}
	return ""
}

// save stores the files at risk, byte for byte.
func save(l pack.Look, t tracked) (tracked, error) {
	w, err := workOf(l)
	if err != nil {
		return t, err
	}
	if err := os.MkdirAll(w.snapshots(), 0o700); err != nil {
		return t, err
	}
	var stream strings.Builder
	for _, file := range t.AtRisk {
		var content strings.Builder
		saved, err := w.read(file, &content)
		if err != nil {
			return t, err
		}
		t.Before.Saved[file] = saved
		if saved != "" {
			fmt.Fprintf(&stream, "blob\ndata %d\n%s\n", content.Len(), content.String())
		}
	}
	if stream.Len() > 0 {
		_, err = w.git(stream.String(), "fast-import", "--quiet")
	}
	return t, err
}

// after writes the snapshot of what the command has changed.
func after(l pack.Look, t tracked, _ pack.Ran) (tracked, error) {
	w, err := workOf(l)
	if err != nil {
		return tracked{}, err
	}
	now, err := w.stand(false)
	if err != nil {
		return tracked{}, err
	}
	if now.Busy != "" {
		const advice = "finish that, or give it up with git's own --abort"
		return tracked{}, fmt.Errorf("it stopped half way, and left %s under way: %s", now.Busy, advice)
	}
	d, err := w.compare(t.Before, now)
	if err != nil {
		return tracked{}, err
	}
	if d.isEmpty() {
		return tracked{}, errors.New("it changed no ref, no file and nothing in the index")
	}
	return w.store(d, now)
}

func (w *work) store(d *difference, now *standing) (tracked, error) {
	if err := w.keepObjects(d); err != nil {
		return tracked{}, err
	}
	text, err := json.Marshal(d)
	if err != nil {
		return tracked{}, err
	}
	snapshot := time.Now().UTC().Format("2006-01-02-150405-") + strings.ToLower(rand.Text()[:6])
	kept := tracked{Snapshot: snapshot, Sum: checksum(text)}
	if w.reach != theIndex && d.discards() {
		_ = w.bundle(w.snapshotFile(kept, ".bundle"), d, now) // git's own two weeks remain
	}
	w.sweep()
	return kept, os.WriteFile(w.snapshotFile(kept, ".json"), text, 0o600)
}

func checksum(text []byte) string { return fmt.Sprintf("%.12x", sha256.Sum256(text)) }

// sweep removes the snapshots that are too old, and the oldest of those that are too many.
func (w *work) sweep() {
	entries, _ := os.ReadDir(w.snapshots()) // their names sort by time
	var size int64
	for _, entry := range slices.Backward(entries) {
		info, err := entry.Info()
		if err != nil {
			continue
		}
		size += info.Size()
		if size > maxSnapshots || time.Since(info.ModTime()) > snapshotLife {
			_ = os.Remove(filepath.Join(w.snapshots(), entry.Name())) // the next sweep tries again
		}
	}
}

func (w *work) load(t tracked) (d *difference, _ error) {
	text, err := os.ReadFile(w.snapshotFile(t, ".json"))
	switch {
	case errors.Is(err, os.ErrNotExist):
		const days = snapshotLife / (24 * time.Hour)
		return nil, fmt.Errorf("its snapshot is gone: a repository keeps them for %d days, and %d MB of them", days, maxSnapshots>>20)
	case err != nil:
		return nil, err
	case checksum(text) != t.Sum:
		return nil, errors.New("its snapshot has been changed")
	}
	d = &difference{}
	return d, json.Unmarshal(text, d)
}
