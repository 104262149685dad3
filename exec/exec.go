// Package exec runs one program for an agent. Find it once with [LookPath],
// then call [Run].
//
// The program gets no shell, no terminal to prompt on and no input but what it
// is given, and whatever it starts is stopped with it.
package exec

import (
	"context"
	"io"
	"time"
)

// Command is one run of a program.
type Command struct {
	Path string   // as LookPath gave it
	Args []string // without the program
	Env  []string // nil means the caller's own
	Dir  string

	// Stdin is the input, which the program can also open as /dev/stdin; nil means none. With WindDown the
	// program starts only once all of it has been read. A Read that blocks may outlast Run.
	Stdin io.Reader

	// Stdout and Stderr are never written at the same time, nor after Run has
	// returned. A nil or failing writer discards.
	Stdout, Stderr io.Writer

	Timeout time.Duration // zero means none
	PTY     bool          // stdout is a terminal; ignored on Windows

	// WindDown marks a command that is unsafe to kill. To stop, it gets one
	// interrupt and this long to finish, even if the caller exits or is killed.
	WindDown time.Duration
	// Shutdown, once closed, stops the command. Run does not wait for a wind-down then.
	Shutdown <-chan struct{}

	Sandbox *Sandbox // nil means none
}

// Sandbox forbids all writing of files, except to /dev/null and to the
// Writable files and folders. Paths that do not exist are skipped.
type Sandbox struct {
	Writable []string
	Readable []string // if set, no other file can be read or started
}

// Result is how a command ended.
type Result struct {
	// ExitCode is 128+n after signal n, and -1 if the command has not ended yet.
	ExitCode    int
	TimedOut    bool // stopped by Timeout
	Interrupted bool // stopped by the context or by Shutdown
	Sandboxed   bool // the kernel enforced Sandbox
}

// Both waits together stay under the half second after which a client kills its server.
const (
	termGrace = 150 * time.Millisecond // for a stopped command to remove its lock files
	pipeGrace = 100 * time.Millisecond // for output to end once the command has
)

// Run runs c to its end. It returns an error only if c did not start.
func Run(ctx context.Context, c Command) (Result, error) {
	select {
	case <-ctx.Done():
		return Result{}, ctx.Err()
	case <-c.Shutdown:
		return Result{}, context.Canceled
	default:
	}
	if c.WindDown > 0 {
		return runKept(ctx, c)
	}
	p, err := start(c, ordinary, c.Stdin)
	if err != nil {
		return Result{}, err
	}
	p.relay(c.Stdout, c.Stderr)
	res := p.await(ctx, c)
	if res.TimedOut || res.Interrupted {
		p.group.terminate()
		p.killAfter(termGrace)
	}
	res.ExitCode, res.Sandboxed = p.finish(), p.sandboxed
	return res, nil
}
