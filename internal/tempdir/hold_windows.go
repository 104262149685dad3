package tempdir

import "os"

// hold keeps the folder open, and so from being renamed, until the file is closed or the process ends.
func hold(path string) (*os.File, error) { return os.Open(path) }

func removeUnheld(path string) {
	unheld := New("left").Path
	if os.Rename(path, unheld) == nil {
		_ = os.RemoveAll(unheld)
	}
}
