package gate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/cligate/cligate/internal/line"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/internal/screen"
	"github.com/cligate/cligate/internal/workspace"
)

// timedOut is the status that the program timeout gives.
const timedOut = 124

// errCutShort ends a line one of whose commands was stopped. What it has printed is still its result.
var errCutShort = errors.New("a command was stopped")

// A pass follows a line once.
type pass struct {
	gate    *Gate
	ctx     context.Context // of the request, since a line's shell hands none on
	request Request
	script  *script
	began   time.Time
	consent func(*job) (string, error) // once the line is performed

	result  Result
	reading time.Duration // that its reads have taken
	changed []*job
}

// A step is one command of a line, as a request.
type step struct {
	line.Command
	command    workspace.Command
	asked      bool   // the line's prompt has listed it
	requested  bool   // and that was a request
	afterMasks bool   // something before it in the line was masked
	undoes     string // the call that it takes back, if it is a step of an undo
}

func (p *pass) follow(exec func(line.Command) (line.Output, error), ahead func() bool) (line.Output, error) {
	sh := p.gate.Workspace.Shell(p.request.Dir, p.request.Stdin)
	sh.Exec, sh.Ahead = exec, ahead
	sh.Unsupported = func(what *refusal.Error) error { return what }
	return sh.Run(p.script.line)
}

// judge makes a job of a command.
func (p *pass) judge(c line.Command) (*job, error) {
	g := p.gate
	if err := g.runs(c.Guessed()); err != nil {
		return nil, g.recordUnjudged(err)
	}
	request := Request{CanAsk: p.request.CanAsk, Client: p.request.Client, Timeout: p.timeoutOf(c), step: p.stepOf(c), consent: p.consent}
	j, err := g.judge(request)
	if err == nil {
		j, err = p.settleInput(j)
	}
	if err != nil {
		return nil, g.recordUnjudged(err)
	}
	if !j.IsChange() { // the reads of a line share one deadline
		left := max(j.Deadline, g.Workspace.Timeout) - p.reading
		j.Deadline = min(j.Deadline, max(left, time.Millisecond))
	}
	return j, nil
}

func (p *pass) stepOf(c line.Command) *step {
	w := p.gate.Workspace
	s := &step{Command: c, command: w.CommandOf(c), asked: p.script.asks(c.ID), afterMasks: p.result.Masked > 0}
	s.requested = s.asked && p.script.requestID != ""
	s.command.Unsandboxed = p.request.Unsandboxed && !p.isTool(s)
	storesOutput := func(next workspace.Step) bool { return next.PipedFrom() == c.ID && next.Plan.Stores }
	s.command.KeepRaw = c.Kind == line.ReadsFile || slices.ContainsFunc(p.script.steps, storesOutput)
	return s
}

func (p *pass) isTool(s *step) bool { return p.gate.Workspace.CLI(s.command.Argv[0]) == nil }

// timeoutOf is the command's own timeout, or what is left of the line's if that is less. Zero means none.
func (p *pass) timeoutOf(c line.Command) time.Duration {
	if p.request.Timeout <= 0 {
		return c.Timeout
	}
	left := max(p.request.Timeout-time.Since(p.began), time.Millisecond)
	return min(cmp.Or(c.Timeout, left), left)
}

// settleInput judges a CLI's job again if its verdict shows that it is to get another input than the masked one.
func (p *pass) settleInput(j *job) (*job, error) {
	s := j.request.step
	if s.Stdin == nil || p.isTool(s) {
		return j, nil
	}
	switch {
	case j.Stores && s.Stdin.Raw != "": // masks would be stored over the real values
		s.command.Stdin = &s.Stdin.Raw
	case !s.Direct && j.NeedsInput == "" && s.Stdin.Masked != p.request.input(): // it is for the loop's `read`
		s.command.Stdin = nil
	default:
		return j, nil
	}
	return p.gate.judge(j.request)
}

// run carries out a job, and returns its output for the next command.
func (p *pass) run(j *job) (out line.Output, err error) {
	began, stopped := time.Now(), false
	err = p.gate.carryOut(p.ctx, j, func(o *workspace.Outcome) (err error) {
		ctx := context.WithoutCancel(p.ctx)
		if j.IsChange() {
			p.changed = append(p.changed, j)
			p.script.changed = append(p.script.changed, j.shown())
		}
		if own := j.request.step.Timeout; o.TimedOut && own == j.Deadline {
			o.TimedOut, o.ExitCode = false, timedOut
		}
		j.describe(ctx, &p.result, o)
		out.Status, stopped = o.ExitCode, o.TimedOut || o.Interrupted
		p.result.TimedOut = p.result.TimedOut || o.TimedOut
		if !j.hasRoleView() {
			out.Stdout.Raw = o.Raw
		}
		if out.Stderr, err = piped(j, o.Stderr); err != nil {
			out.Stderr = "[not shown: it may hold secrets that could not be masked]\n"
		}
		if j.request.step.Kind != line.WritesFile {
			out.Stdout.Masked, err = piped(j, o.Stdout)
		}
		return err
	})
	if !j.IsChange() {
		p.reading += time.Since(began)
	}
	if err == nil && stopped {
		out.Status, err = max(out.Status, 1), errCutShort
	}
	return out, err
}

func piped(j *job, s *screen.Stream) (string, error) {
	if s.Withheld != nil {
		return "", refusal.New(refusal.Withheld, workspace.WithheldMessage(j.Name(), s.Withheld))
	}
	if s.Capture.Size() > line.MaxPiped {
		message := fmt.Sprintf("%s printed over %d MB, which is more than a line takes", j.Name(), line.MaxPiped>>20)
		return "", refusal.New(refusal.TooLarge, message).
			WithFix("Ask it for less, or run it alone and narrow it with filter, grep, head or tail.")
	}
	var text strings.Builder
	text.Grow(int(s.Capture.Size()))
	_, err := io.Copy(&text, s.Capture.Reader())
	return text.String(), err
}

// perform follows the line for real.
func (p *pass) perform() (*Result, error) {
	p.began = time.Now()
	p.result = p.script.result
	p.consent = p.script.covers
	nothingAhead := func() bool { return false }
	return p.finish(p.follow(p.performCommand, nothingAhead))
}

func (p *pass) performCommand(c line.Command) (line.Output, error) {
	if out, ok := p.script.replay(c); ok {
		return out, nil
	}
	j, err := p.judge(c)
	if err != nil {
		return line.Output{}, err
	}
	return p.run(j)
}

// finish makes the result of a line that has ended, or has been stopped by err.
func (p *pass) finish(out line.Output, err error) (*Result, error) {
	w, ctx := p.gate.Workspace, context.WithoutCancel(p.ctx)
	streams := screen.Of(p.gate.kept, w.Remembered(out.Stdout.Masked), w.Remembered(out.Stderr)) // with what has been learnt since
	defer streams.Release()
	r := &p.result
	if err == nil || errors.Is(err, errCutShort) {
		if err != nil {
			out.Status = max(out.Status, 1)
			r.AddHint("The rest of the line did not run.")
		}
		r.OK, r.ExitCode = out.Status == 0, &out.Status
		return r.present(ctx, p.request, "the line", streams)
	}
	refused := *refusal.From(err)
	if len(p.changed) > 0 {
		refused.Message += ". The line stopped there, after these changes had run: " + titles(p.changed)
		refused.Stderr = render.Clip(w.Remembered(out.Stderr), refusalStderr)
		if streams.Stdout.Capture.Size() > 0 {
			refused.Output = streams.Stdout.Capture.Keep()
		}
	}
	return nil, &refused
}

func titles(jobs []*job) string {
	names := make([]string, len(jobs))
	for i, j := range jobs {
		names[i] = j.title()
	}
	return strings.Join(slices.Compact(names), ", ")
}
