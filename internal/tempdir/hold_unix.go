//go:build unix

package tempdir

import (
	"os"
	"syscall"
)

// hold locks the folder until the file is closed, which the kernel does for a killed process.
func hold(path string) (*os.File, error) {
	dir, err := os.Open(path)
	if err == nil {
		_ = syscall.Flock(int(dir.Fd()), syscall.LOCK_SH) // where there are no locks, a sweep gets none either
	}
	return dir, err
}

func removeUnheld(path string) {
	dir, err := os.OpenFile(path, os.O_RDONLY|syscall.O_DIRECTORY|syscall.O_NOFOLLOW, 0)
	if err != nil {
		return
	}
	defer func() { _ = dir.Close() }()
	info, err := dir.Stat()
	if err != nil || int(info.Sys().(*syscall.Stat_t).Uid) != os.Geteuid() {
		return
	}
	if syscall.Flock(int(dir.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) == nil {
		_ = os.RemoveAll(path)
	}
}
