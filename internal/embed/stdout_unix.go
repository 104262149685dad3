//go:build unix

package embed

import (
	"os"

	"golang.org/x/sys/unix"
)

// takeStdout returns the protocol's stream, and sends all else that the process prints to stderr. It works
// on the descriptor, since a logger may already hold os.Stdout.
func takeStdout() (*os.File, error) {
	fd, err := unix.FcntlInt(1, unix.F_DUPFD_CLOEXEC, 3)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(fd), "stdout"), unix.Dup2(2, 1)
}

func restoreStdout(stream *os.File) { _ = unix.Dup2(int(stream.Fd()), 1) } // the server has ended
