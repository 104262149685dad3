package hook

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"sync"
	"time"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/output"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/internal/screen"
	"github.com/cligate/cligate/internal/workspace"
)

// linger is how long the output may stay open after the shell has ended, before it is taken for a background job's.
const linger = 50 * time.Millisecond

// A masker stands between a shell and the client.
type masker struct {
	stdout, stderr *os.File // for the shell; one pipe if the client reads them as one, which keeps their order
	learnt         string

	store  *output.Store
	relay  *screen.Relay
	pipes  []*pipe
	copies sync.WaitGroup
}

type pipe struct {
	reader, writer, to *os.File
	open               bool // something still holds it after the shell
}

// newMasker also learns the secrets in some files, whose values a program may print without their labels.
func newMasker(ctx context.Context, w *workspace.Workspace, files []string) (*masker, error) {
	learnt, err := os.CreateTemp("", "cligate-learnt-")
	if err != nil {
		return nil, err
	}
	m := &masker{learnt: learnt.Name(), store: output.NewStore()}
	m.relay = relayOf(ctx, w, m.store, learnt, files)
	outInfo, _ := os.Stdout.Stat() // nil is the same as no file
	errInfo, _ := os.Stderr.Stat()
	m.pipes = []*pipe{{to: os.Stdout}}
	if !os.SameFile(outInfo, errInfo) {
		m.pipes = append(m.pipes, &pipe{to: os.Stderr})
	}
	stdout, stderr := m.relay.Inlets(ctx)
	for i, p := range m.pipes {
		if p.reader, p.writer, err = os.Pipe(); err != nil {
			return nil, errors.Join(err, os.Remove(m.learnt))
		}
		m.copies.Go(func() { p.copyTo([]io.Writer{stdout, stderr}[i]) })
	}
	m.stdout, m.stderr = m.pipes[0].writer, m.pipes[len(m.pipes)-1].writer
	return m, nil
}

func relayOf(ctx context.Context, w *workspace.Workspace, store *output.Store, learnt io.Reader, files []string) *screen.Relay {
	studied := sync.OnceFunc(func() {
		w.Redactor()
		w.Learn(ctx, w.Sources(append(files, w.Root+"/.env", w.Dir+"/.env")...)...)
	})
	go studied() // while the shell starts
	told := &learntReader{lines: bufio.NewReader(learnt)}
	return w.Relay(store, os.Stdout, os.Stderr, func() []string {
		studied()
		return told.next()
	})
}

// A learntReader reads what tellShell writes, while commands are still adding to it.
type learntReader struct {
	lines   *bufio.Reader
	partial []byte // a line whose end has not been written yet
}

// next returns the secrets that have come since the last call.
func (r *learntReader) next() (values []string) {
	for {
		line, err := r.lines.ReadBytes('\n')
		r.partial = append(r.partial, line...)
		if err != nil {
			return values
		}
		var value string
		if json.Unmarshal(r.partial, &value) == nil {
			values = append(values, value)
		}
		r.partial = nil
	}
}

// tellShell returns a function that hands a secret to the masker of the shell that this process runs in.
func tellShell(env environ.Env) func(string) {
	open := sync.OnceValues(func() (*os.File, error) { return os.OpenFile(env.Get(learntVariable), os.O_WRONLY|os.O_APPEND, 0) })
	return func(value string) {
		if file, err := open(); err == nil { // else the shell has ended, and nobody reads any more
			_, _ = file.Write(append(render.JSON(value), '\n'))
		}
	}
}

func (p *pipe) copyTo(inlet io.Writer) {
	if _, err := io.Copy(inlet, p.reader); err == nil {
		return
	}
	// The time may have gone in masking. One more read takes all that the shell itself has left.
	rest := make([]byte, 1<<20)
	for range 2 {
		_ = p.reader.SetReadDeadline(time.Now().Add(linger / 5)) // it has taken one already
		n, err := p.reader.Read(rest)
		_, _ = inlet.Write(rest[:n]) // which takes every write
		p.open = !errors.Is(err, io.EOF)
		if err != nil {
			return
		}
	}
}

// finish passes on the rest, and leaves a process behind for what background jobs will print.
func (m *masker) finish(ctx context.Context, failed bool) error {
	for _, p := range m.pipes {
		_ = p.writer.Close()
		_ = p.reader.SetReadDeadline(time.Now().Add(linger)) // where pipes have none, the jobs are waited for
	}
	m.copies.Wait()
	defer m.store.Close()
	err, left := m.relay.Flush(ctx, failed), false
	for _, p := range m.pipes {
		if self, errSelf := os.Executable(); p.open && errSelf == nil {
			streams := &os.ProcAttr{Files: []*os.File{p.reader, p.to, p.to}}
			_, errStart := os.StartProcess(self, []string{"cligate", "shell", "--rest", m.learnt}, streams)
			err, left = errors.Join(err, errStart), true
		}
	}
	if !left {
		err = errors.Join(err, os.Remove(m.learnt))
	}
	return err
}

// Rest masks the standard input until it ends, for the background jobs of a line that has ended.
func Rest(ctx context.Context, o launch.Options, learntFile string) error {
	learnt := io.MultiReader()
	if file, err := os.Open(learntFile); err == nil { // else the other stream's jobs have ended
		defer func() { _, _ = file.Close(), os.Remove(learntFile) }()
		learnt = file
	}
	w, err := Hook{Options: o}.masking()
	if err != nil {
		return err
	}
	defer w.Close()
	store := output.NewStore()
	defer store.Close()
	relay := relayOf(ctx, w, store, learnt, nil)
	stdout, _ := relay.Inlets(ctx)
	_, err = io.Copy(stdout, os.Stdin)
	return errors.Join(err, relay.Flush(ctx, false))
}
