package tempdir

import (
	"os"
	"path/filepath"
	"sync"
	"testing"
)

func useTemp(t *testing.T) {
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	t.Setenv("TMP", temp)
}

func fill(t *testing.T, d *Dir) (file string) {
	t.Helper()
	file = filepath.Join(d.Path, "file")
	if err := d.Make(); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func TestSweepTakesOnlyWhatNobodyHolds(t *testing.T) {
	useTemp(t)
	held, left, other := New("test"), New("test"), &Dir{Path: filepath.Join(os.TempDir(), "cligate-other")}
	defer held.Remove()
	heldFile, otherFile := fill(t, held), fill(t, other)
	fill(t, left)
	left.release()
	other.release()
	_ = os.Symlink(other.Path, New("test").Path) // where there are links
	Sweep()
	if !exists(heldFile) || !exists(otherFile) || exists(left.Path) {
		t.Errorf("held: %v, another's: %v, left behind: %v", exists(heldFile), exists(otherFile), exists(left.Path))
	}
}

func TestSweepNeverTakesAFolderThatIsBeingMade(t *testing.T) {
	useTemp(t)
	var sweeper sync.WaitGroup
	t.Cleanup(sweeper.Wait)
	sweeper.Go(func() {
		for t.Context().Err() == nil {
			Sweep()
		}
	})
	for range 1000 {
		d := New("test")
		if !exists(fill(t, d)) {
			t.Fatal("its file is gone")
		}
		d.Remove()
	}
}
