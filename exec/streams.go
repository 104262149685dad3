package exec

import (
	"errors"
	"io"
	"os"
	"sync"
	"sync/atomic"
)

// streams carries a process's stdout and stderr to their writers.
type streams struct {
	readers [2]*os.File
	pumps   atomic.Int32
	drained chan struct{} // closed when both have ended

	mu      sync.Mutex // one Write at a time
	rethrow func()     // repeats a writer's panic where the caller can recover it
}

var buffers = sync.Pool{New: func() any { return new([64 << 10]byte) }}

// open makes the two streams and returns the ends that the process writes.
func (s *streams) open(pty bool) (stdout, stderr *os.File, err error) {
	openStdout := os.Pipe
	if pty {
		openStdout = openTerminal
	}
	if s.readers[0], stdout, err = openStdout(); err != nil {
		return nil, nil, err
	}
	if s.readers[1], stderr, err = os.Pipe(); err != nil {
		closeAll(s.readers[0], stdout)
		return nil, nil, err
	}
	return stdout, stderr, nil
}

func (s *streams) relay(stdout, stderr io.Writer) {
	s.drained = make(chan struct{})
	s.pumps.Store(2)
	go s.pump(stdout, s.readers[0])
	go s.pump(stderr, s.readers[1])
}

// pump reads on even if w fails, so that the process never meets a broken pipe.
func (s *streams) pump(w io.Writer, r *os.File) {
	buf := buffers.Get().(*[64 << 10]byte)
	emit := func(b []byte) {
		if len(b) == 0 || w == nil {
			return
		}
		written := s.write(w, b)
		if !written {
			w = nil
		}
	}
	var err error
	for err == nil {
		var n int
		n, err = r.Read(buf[:])
		emit(buf[:n])
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		readPending(r, buf[:], emit)
	}
	buffers.Put(buf)
	closeAll(r)
	if s.pumps.Add(-1) == 0 {
		close(s.drained)
	}
}

func (s *streams) write(w io.Writer, b []byte) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer func() {
		if v := recover(); v != nil {
			s.rethrow = func() { panic(v) }
		}
	}()
	_, err := w.Write(b)
	return err == nil
}

// cut delivers what has been printed so far and waits for no more.
func (s *streams) cut() {
	if !closed(s.drained) {
		stopReading(s.readers[0])
		stopReading(s.readers[1])
		<-s.drained
	}
	if s.rethrow != nil {
		s.rethrow()
	}
}

func closeAll(files ...*os.File) {
	for _, f := range files {
		_ = f.Close() // pipes and terminals lose nothing on close
	}
}
