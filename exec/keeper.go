package exec

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"
)

// A command that is unsafe to kill runs under a keeper: this same executable,
// started under another name. The keeper outlives the server, so somebody is
// always there to read the command's output, interrupt it once and end it when
// its time is up. It begins the wind-down when its input ends, which happens
// alike when the server asks, exits or is killed.
const keeperName = "cligate-keeper"

func init() {
	if len(os.Args) > 2 && os.Args[0] == keeperName {
		os.Exit(keep(os.Args[1], os.Args[2], os.Args[3:]))
	}
}

// orders is the keeper's first argument; the command follows.
type orders struct {
	WindDown time.Duration
	PTY      bool
	Sandbox  *Sandbox
}

// receipt is the first line of the keeper's stdout; the command's own follows.
type receipt struct {
	Error     string
	Sandboxed bool
}

// runKept is the server's side.
func runKept(ctx context.Context, c Command) (Result, error) {
	self, err := Self()
	if err != nil {
		return Result{}, err
	}
	o, err := json.Marshal(orders{c.WindDown, c.PTY, c.Sandbox})
	if err != nil {
		return Result{}, err
	}
	input, hold, err := os.Pipe()
	if err != nil {
		return Result{}, err
	}
	args := append([]string{string(o), c.Path}, c.Args...)
	p, err := start(Command{Path: self, Args: args, Env: c.Env, Dir: c.Dir}, keeper, input)
	closeAll(input)
	if err != nil {
		closeAll(hold)
		return Result{}, fmt.Errorf("start %s: %w", c.Path, err)
	}
	stdout := firstLine{rest: c.Stdout}
	p.relay(&stdout, c.Stderr)
	res := p.await(ctx, c)
	closeAll(hold)
	select {
	case <-p.exited:
	case <-c.Shutdown:
	}
	res.ExitCode = p.leave()

	var r receipt
	if json.Unmarshal(stdout.line, &r) == nil && r.Error != "" {
		return Result{}, errors.New(r.Error)
	}
	res.Sandboxed = r.Sandboxed
	return res, nil
}

// keep is the keeper's main.
func keep(rawOrders, path string, args []string) int {
	// Caught and not ignored, because the command would inherit an ignored signal.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	ctx, cancel := context.WithCancel(ctx)
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		cancel()
	}()

	var o orders
	var p *process
	err := json.Unmarshal([]byte(rawOrders), &o)
	if err == nil {
		p, err = start(Command{Path: path, Args: args, PTY: o.PTY, Sandbox: o.Sandbox}, kept, nil)
	}
	receipts := json.NewEncoder(os.Stdout) // fails only if the server has gone
	if err != nil {
		_ = receipts.Encode(receipt{Error: err.Error()})
		return 1
	}
	_ = receipts.Encode(receipt{Sandboxed: p.sandboxed})
	p.relay(os.Stdout, os.Stderr)
	if p.await(ctx, Command{}).Interrupted {
		p.group.interrupt()
		p.killAfter(o.WindDown)
	}
	return p.finish()
}

// Self returns the path at which this program can be started again.
func Self() (string, error) {
	if runtime.GOOS == "linux" {
		return "/proc/self/exe", nil // still there after an upgrade has replaced the file
	}
	return os.Executable()
}

// firstLine keeps the first line written to it and passes on the rest.
type firstLine struct {
	line []byte
	done bool
	rest io.Writer
}

func (f *firstLine) Write(b []byte) (int, error) {
	n := len(b)
	if !f.done {
		var head []byte
		head, b, f.done = bytes.Cut(b, []byte("\n"))
		f.line = append(f.line, head...)
	}
	if len(b) == 0 || f.rest == nil {
		return n, nil
	}
	_, err := f.rest.Write(b)
	return n, err
}
