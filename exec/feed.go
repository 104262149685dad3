package exec

import (
	"io"
	"io/fs"
	"os"
)

// A feed carries input to a process. Unlike that of os/exec, nothing waits for it.
type feed struct {
	reader, writer *os.File // the ends of its pipe, if it needs one
}

// open returns what the process is to read: a pipe or a plain file, since a socket cannot be opened as
// /dev/stdin, and a terminal could be prompted on.
func (f *feed) open(input io.Reader) (file *os.File, err error) {
	if file, ok := input.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().Type()&^fs.ModeNamedPipe == 0 {
			return file, nil
		}
	}
	if f.reader, f.writer, err = os.Pipe(); err != nil {
		return nil, err
	}
	go func() {
		_, _ = io.Copy(f.writer, input) // the process need not read it all
		f.stop()
	}()
	return f.reader, nil
}

func (f *feed) stop() { closeAll(f.writer) }
