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

// maxKeptInput bounds the input of such a command, which is held in memory.
const maxKeptInput = 64 << 20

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
	Input    bool // a parcel comes on the keeper's input
}

// A parcel is the command's input. It travels whole, or a server that died on the way would
// leave the command with half a manifest, and no sign that there was more.
type parcel struct {
	Data  []byte
	Error string
}

func send(input io.Reader, keeper io.Writer) {
	data, err := io.ReadAll(io.LimitReader(input, maxKeptInput+1))
	p := parcel{Data: data}
	if err != nil {
		p = parcel{Error: "its input cannot be read: " + err.Error()}
	} else if len(data) > maxKeptInput {
		p = parcel{Error: fmt.Sprintf("its input is over %d MB", maxKeptInput>>20)}
	}
	_ = json.NewEncoder(keeper).Encode(p) // the keeper reports one that is cut short
}

func receive(server io.Reader) (io.Reader, error) {
	var p parcel
	if json.NewDecoder(server).Decode(&p) != nil {
		return nil, errors.New("it was stopped before its input had ended")
	}
	if p.Error != "" {
		return nil, errors.New(p.Error)
	}
	return bytes.NewReader(p.Data), nil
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
	o, err := json.Marshal(orders{WindDown: c.WindDown, PTY: c.PTY, Sandbox: c.Sandbox, Input: c.Stdin != nil})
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
	if c.Stdin != nil {
		go send(c.Stdin, hold)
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

	var o orders
	var input io.Reader
	var p *process
	err := json.Unmarshal([]byte(rawOrders), &o)
	if err == nil && o.Input {
		input, err = receive(os.Stdin)
	}
	ctx, cancel := context.WithCancel(ctx)
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		cancel()
	}()
	if err == nil {
		p, err = start(Command{Path: path, Args: args, PTY: o.PTY, Sandbox: o.Sandbox}, kept, input)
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
