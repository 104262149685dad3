package exec

import (
	"io"
	"io/fs"
	"os"
)

// A feed carries input to a process. Unlike that of os/exec, nothing waits for it.
type feed struct{ ends [2]*os.File } // of its pipe, if it needs one

// open returns what the process is to read: a pipe or a plain file, since a socket cannot be opened as
// /dev/stdin, and a terminal could be prompted on.
func (f *feed) open(input io.Reader) (file *os.File, err error) {
	if file, ok := input.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().Type()&^fs.ModeNamedPipe == 0 {
			return file, nil
		}
	}
	if f.ends[0], f.ends[1], err = os.Pipe(); err != nil {
		return nil, err
	}
	go func() {
		_, _ = io.Copy(f.ends[1], input) // the process need not read it all
		f.stop()
	}()
	return f.ends[0], nil
}

func (f *feed) stop() { closeAll(f.ends[1]) }
