package exec

import (
	"context"
	"errors"
	"io"
	"os"
	osexec "os/exec"
	"time"
)

// role is how a process stands to the one that starts it.
type role int

const (
	ordinary role = iota // dies with its parent
	keeper               // outlives its parent
	kept                 // dies with its parent, a keeper, which can interrupt it
)

// process is a started program, with its group and its output.
type process struct {
	streams
	feed      feed
	group     group
	sandboxed bool
	exited    chan struct{}
	exitCode  int // set once exited is closed
}

var errNoSandbox = errors.New("no sandbox")

// start starts c. A nil stdin is the null device.
func start(c Command, r role, stdin io.Reader) (*process, error) {
	cmd, err := command(c, r)
	if err != nil {
		return nil, err
	}
	p := &process{exited: make(chan struct{})}
	stdout, stderr, err := p.open(c.PTY)
	if err != nil {
		return nil, err
	}
	defer closeAll(stdout, stderr)
	cmd.Env, cmd.Dir, cmd.Stdout, cmd.Stderr = c.Env, c.Dir, stdout, stderr
	if stdin != nil {
		input, err := p.feed.open(stdin)
		if err != nil {
			closeAll(p.readers[:]...)
			return nil, err
		}
		defer closeAll(p.feed.reader)
		cmd.Stdin = input
	}
	if r == keeper {
		cmd.Args[0] = keeperName
	}
	err = p.launchConfined(cmd, r, c)
	if err != nil {
		closeAll(p.readers[:]...)
		p.feed.stop()
		if _, dirErr := os.Stat(c.Dir); c.Dir != "" && dirErr != nil {
			err = dirErr // the system blames the program for a missing folder
		}
		return nil, err
	}
	return p, nil
}

// launchConfined starts cmd in c's sandbox, or without one if this kernel or this program cannot have it.
func (p *process) launchConfined(cmd *osexec.Cmd, r role, c Command) error {
	if c.Sandbox != nil && canSandbox(c.Path) {
		err := p.launch(cmd, r, c.Sandbox)
		p.sandboxed = err == nil
		if !errors.Is(err, errNoSandbox) {
			return err
		}
	}
	return p.launch(cmd, r, nil)
}

// launch starts cmd and reaps it from one thread, which box confines.
func (p *process) launch(cmd *osexec.Cmd, r role, box *Sandbox) error {
	started := make(chan error, 1)
	go onThread(box, cmd.Stdout.(*os.File), func(err error) {
		if err == nil {
			p.group, err = startGroup(cmd, r)
		}
		started <- err
		if err == nil {
			_ = cmd.Wait() // the state says it all
			p.exitCode = exitCode(cmd.ProcessState)
			close(p.exited)
		}
	})
	return <-started
}

// await waits until the process exits or must be stopped, and says which.
func (p *process) await(ctx context.Context, c Command) Result {
	var deadline <-chan time.Time
	if c.Timeout > 0 {
		deadline = time.After(c.Timeout)
	}
	var res Result
	select {
	case <-p.exited:
	case <-deadline:
		res.TimedOut = true
	case <-ctx.Done():
		res.Interrupted = true
	case <-c.Shutdown:
		res.Interrupted = true
	}
	if closed(p.exited) {
		return Result{} // it finished by itself, so its outcome is known
	}
	return res
}

// killAfter gives the group d to exit and end its output, then kills what is left.
func (p *process) killAfter(d time.Duration) {
	deadline := time.Now().Add(d)
	if within(d, p.exited) {
		within(time.Until(deadline), p.drained)
	}
	p.group.kill()
	within(pipeGrace, p.exited)
}

// finish collects the last output and returns the exit code. What the program
// left running is killed if it still holds the output open. A daemon that has
// let go of it, such as a credential cache, stays.
func (p *process) finish() int {
	if !within(pipeGrace, p.drained) {
		p.group.kill()
	}
	p.group.release()
	return p.leave()
}

// leave stops reading and returns the exit code, if there is one yet.
func (p *process) leave() int {
	p.feed.stop()
	p.cut()
	if !closed(p.exited) {
		return -1
	}
	return p.exitCode
}

func within(d time.Duration, done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	case <-time.After(d):
		return false
	}
}

func closed(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	default:
		return false
	}
}
