package facts

import (
	"context"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/cligate/cligate/policy"
)

// A Scope is what a fact can look at. It notes each look, so that the result is kept until one would differ.
// A fact must not go round it to the os package.
type Scope struct {
	Dir string // where the command works

	set    *Set
	slot   *slot
	ctx    context.Context
	call   *policy.Call
	asking []string
	result *result
	output func() io.Reader
	timed  bool // the fact has said how long its result holds
	probed bool
}

// Start returns the folder that the server was started in.
func (s *Scope) Start() string { return s.set.Start }

// Home returns the user's home folder, or "".
func (s *Scope) Home() string { return s.set.Env.Home() }

// Homes returns the folders that git and kubectl may take for the home, in their order. Only Windows has several.
func (s *Scope) Homes() []string { return s.set.Env.Homes() }

// Getenv returns a variable of the command's environment, pins included. The pack must list it in `variables`.
func (s *Scope) Getenv(name string) string { return s.set.Env.Get(name) }

// LookupEnv is Getenv for a variable that the workspace names, and tells an empty one from none.
func (s *Scope) LookupEnv(name string) (value string, set bool) { return s.set.Env.Lookup(name) }

// PassOver notes that the fact goes on without a file that does not parse. doctor tells the user.
func (s *Scope) PassOver() { s.result.passedOver = true }

// Run returns the output of a probe, which starts in Dir unless it says otherwise. There is no answer if the program
// is not installed or exits with 1. Any other failure is an error.
func (s *Scope) Run(p Probe) (output string, answered bool, err error) {
	if p.Dir == "" {
		p.Dir = s.Dir
	}
	s.probed = true
	ctx, cancel := context.WithTimeout(s.ctx, timeout)
	defer cancel()
	return s.set.Run(ctx, p)
}

// Begin is Run for a probe that runs while the fact goes on. The fact must call wait.
func (s *Scope) Begin(p Probe) (wait func() (output string, answered bool, err error)) {
	s.probed = true
	apart := &Scope{Dir: s.Dir, set: s.set, ctx: s.ctx}
	var output string
	var answered bool
	var err error
	var running sync.WaitGroup
	running.Go(func() { output, answered, err = apart.Run(p) })
	return func() (string, bool, error) {
		running.Wait()
		return output, answered, err
	}
}

// Output waits until the command has ended, and returns its standard output. Only the fact `sources` has one.
func (s *Scope) Output() io.Reader {
	if s.output == nil {
		return strings.NewReader("")
	}
	return s.output()
}

// Fact returns the values of another of the pack's facts.
func (s *Scope) Fact(name string) ([]string, error) {
	other := s.set.named(name, s.call, s.asking)
	s.result.include(other)
	return other.values, other.err
}

// Expires sets how long the result holds, whatever its files do.
func (s *Scope) Expires(age time.Duration) {
	s.timed = true
	s.result.expireBy(time.Now().Add(age))
}

// TempFile returns the path of a private file that holds text.
func (s *Scope) TempFile(text string) (string, error) { return s.set.TempFile(text) }

// Scope returns a look at the machine for a call. Nothing is kept of it.
func (s *Set) Scope(ctx context.Context, call *policy.Call) *Scope {
	return &Scope{Dir: call.Dir, set: s, ctx: ctx, call: call, result: &result{}}
}

// Context ends when the look at the machine has to.
func (s *Scope) Context() context.Context { return s.ctx }

// Repeat is Run for a probe of the CLI that has some of the call's own arguments, and so needs its input.
func (s *Scope) Repeat(args ...string) (output string, answered bool, err error) {
	input, _ := s.Input()
	return s.Run(Probe{Args: args, Input: input})
}
