package output

import (
	"context"
	"errors"
	"fmt"
	osexec "os/exec"
	"strconv"
	"strings"

	"github.com/cligate/cligate/exec"
)

// parsedSize is how many times the size of its text a parsed document takes.
const parsedSize = 8

// filters bounds how many run at once.
var filters = make(chan struct{}, 2)

// filter runs a jq program over t in a worker: this same executable, started
// under another name. Inside the server it could not be bounded, since one step
// of a program can allocate gigabytes, recurse past the stack or never return.
func filter(ctx context.Context, program string, t text, scratch *Store) (text, error) {
	if t.dropped > 0 {
		return t, fmt.Errorf("filter: %d bytes of this output were dropped, so it cannot be parsed; "+
			"use grep, head or tail, or ask the command for less", t.dropped)
	}
	self, err := exec.Self()
	if err != nil {
		return t, fmt.Errorf("filter: %w", err)
	}
	release, err := reserveMemory(ctx, parsedSize*t.size())
	if err != nil {
		return t, err
	}
	defer release()
	select {
	case filters <- struct{}{}:
		defer func() { <-filters }()
	case <-ctx.Done():
		return t, ctx.Err()
	}

	out, complaint := scratch.Capture(), new(strings.Builder)
	size, room := strconv.FormatInt(t.size(), 10), strconv.FormatInt(scratch.limits.result, 10)
	cmd := osexec.CommandContext(ctx, self, program, size, room)
	cmd.Args[0] = workerName
	// One core runs the program and one watches it. In a build with cgo, each
	// further malloc arena would count as 64 MB of the cap.
	cmd.Env = []string{"GOMAXPROCS=2", "MALLOC_ARENA_MAX=1"}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = t.reader(), out, complaint
	err = cmd.Run()
	switch {
	case ctx.Err() != nil:
		return t, ctx.Err()
	case cmd.ProcessState.ExitCode() == 2 && strings.Contains(complaint.String(), "memory"):
		return t, errMemory // the runtime's own crash, at the kernel's limit
	case err != nil && complaint.Len() > 0:
		first, _, _ := strings.Cut(complaint.String(), "\n")
		return t, errors.New(first)
	case err != nil:
		return t, fmt.Errorf("filter: %w", err)
	}
	t, err = out.text()
	if t.dropped > 0 {
		err = errors.New("filter: there is no room for its result in the temp folder; select less")
	}
	return t, err
}
