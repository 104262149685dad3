package gate

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/cligate/cligate/internal/output"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/screen"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/redact"
)

const (
	// MaxResult is how many characters a result's two streams may have together.
	MaxResult = 200_000
	// refusalStderr is how much of stderr a refusal holds. Clients cut long errors.
	refusalStderr = 4000
)

// A Result is what a command that ran gave.
type Result struct {
	OK       bool            `json:"ok"`
	ExitCode *int            `json:"exit_code,omitempty"` // absent when a kept result is read
	Stdout   *string         `json:"stdout,omitempty"`
	JSON     json.RawMessage `json:"json,omitempty"` // instead of Stdout, when that is one JSON value
	Stderr   string          `json:"stderr"`
	TimedOut bool            `json:"timed_out"`

	Binary     bool   `json:"binary,omitempty"`
	Masked     int    `json:"masked,omitempty"`
	Target     string `json:"target,omitempty"` // of a change
	Call       string `json:"call,omitempty"`   // its id in the ledger; a line has one for each change, with blanks between
	Dir        string `json:"cwd,omitempty"`    // unless it is the start folder
	Output     string `json:"output,omitempty"` // the kept result, when only a view of it is here
	NextOffset int64  `json:"next_offset,omitempty"`
	Hint       string `json:"hint,omitempty"`

	Plan *workspace.Plan `json:"-"` // what ran; nil when a kept result is read
}

// Text returns the standard output, whichever field holds it.
func (r *Result) Text() string {
	if r.Stdout != nil {
		return *r.Stdout
	}
	return string(r.JSON)
}

func (r *Result) show(page output.Page, view output.View) {
	// A bare number may well be a commit's hash, so only a filter's scalars count as JSON.
	start := strings.TrimLeft(page.Text, " \t\r\n")
	if page.JSON && (view.Filter != "" || start[0] == '{' || start[0] == '[') {
		r.JSON = json.RawMessage(page.Text)
	} else {
		r.Stdout = &page.Text
	}
	r.Binary = page.Binary || page.LeftOut > 0
	if page.Binary {
		r.AddHint(fmt.Sprintf("The output is %d bytes of binary data, and is not shown.", page.Size))
	} else if r.Binary {
		r.AddHint("Binary data is left out where a line in brackets says so; the rest is shown.")
	}
	if page.More {
		r.NextOffset = page.Next
		r.AddHint(fmt.Sprintf("This is up to byte %d of %d. For more, call run with this output, next_offset as offset, "+
			"and the same filter, grep, head and tail. Do not run the command again.", page.Next, page.Size))
	}
	if page.Dropped > 0 {
		r.AddHint(fmt.Sprintf("%d bytes from the middle of the output were not kept.", page.Dropped))
	}
}

// result makes the answer of a command that ran.
func (j *job) result(ctx context.Context, ran *workspace.Outcome) (*Result, error) {
	r := &Result{OK: ran.OK(), ExitCode: &ran.ExitCode, TimedOut: ran.TimedOut}
	j.describe(ctx, r, ran)
	return r.present(ctx, j.request, j.Name(), ran.Screen)
}

// describe adds to a result all that there is to say of the job, beside what it printed.
func (j *job) describe(ctx context.Context, r *Result, ran *workspace.Outcome) {
	r.Masked += ran.Stdout.Masked + ran.Stderr.Masked
	if target := j.redactor.String(strings.Join(j.target, " ")); !strings.Contains(r.Target, target) {
		r.Target = strings.TrimPrefix(r.Target+"; "+target, "; ")
	}
	if j.recorded {
		r.Call = strings.TrimSpace(r.Call + " " + j.id)
	}
	if !j.CLI.Tool && (r.Plan == nil || !ran.OK()) {
		r.Plan = j.Plan
	}
	if ran.Stdout.Doubtful+ran.Stderr.Doubtful > 0 {
		r.AddHint("Some text that may hold a secret could not be read as JSON or YAML, and is masked whole. " +
			"To see the rest of it, ask the command for the object itself, as JSON.")
	}
	j.advise(ctx, r, ran)
	j.remark(r)
}

// present puts a view of the streams into the result, or returns a refusal if they cannot be shown.
func (r *Result) present(ctx context.Context, request Request, name string, streams *screen.Screen) (*Result, error) {
	stdout, stderr := streams.Stdout, streams.Stderr
	said := r.complaints(ctx, request.View, stderr)
	r.Stderr = redact.WithoutColours(said.Text)
	if said.Binary || stderr.Withheld != nil {
		r.Stderr = "[not shown: it is binary, or may hold secrets that could not be masked]"
	}
	if stdout.Withheld != nil {
		return nil, r.refusal(ctx, refusal.Withheld, workspace.WithheldMessage(name, stdout.Withheld), stderr, "")
	}
	view := request.View
	if !r.OK && stdout.Capture.Size() == 0 { // a filter's failure would hide the command's
		view = output.View{}
	}
	page, err := stdout.Capture.Read(ctx, view, output.Characters(MaxResult))
	switch {
	case err != nil:
		return nil, r.refusal(ctx, refusal.FilterFailed, err.Error(), stderr, stdout.Capture.Keep())
	case said.More && page.Size < said.Size:
		if stdout.Capture.Size() > 0 {
			r.AddHint(fmt.Sprintf("Its stdout is kept as %q.", stdout.Capture.Keep()))
		}
		message := fmt.Sprintf("%s printed %d bytes on stderr, over the limit of %d characters", name, said.Size+said.Dropped, MaxResult)
		return nil, r.refusal(ctx, refusal.TooLarge, message, stderr, stderr.Capture.Keep())
	case page.More || tooLong(page.Text, r.Stderr):
		if said.Size > refusalStderr {
			r.AddHint(fmt.Sprintf("Its stderr is kept as %q.", stderr.Capture.Keep()))
		}
		message := fmt.Sprintf("%s gave %d bytes, over the limit of %d characters", name, page.Size+page.Dropped+said.Size, MaxResult)
		return nil, r.refusal(ctx, refusal.TooLarge, message, stderr, stdout.Capture.Keep())
	}
	r.show(page, view)
	if view != (output.View{}) {
		r.Output = stdout.Capture.Keep()
	}
	if err := r.fit(ctx, request.Room, view, stdout.Capture, stderr.Capture); err != nil {
		return nil, r.refusal(ctx, refusal.FilterFailed, err.Error(), stderr, r.Output)
	}
	return r, nil
}

// tooLong counts bytes first, which is free and mostly enough.
func tooLong(stdout, stderr string) bool {
	return len(stdout)+len(stderr) > MaxResult && utf8.RuneCountInString(stdout)+utf8.RuneCountInString(stderr) > MaxResult
}

// refusal stands in for a result that cannot be shown, and says how the command ended. kept may be empty.
func (r *Result) refusal(ctx context.Context, code refusal.Code, message string, stderr *screen.Stream, kept string) error {
	refused := refusal.New(code, strings.TrimSpace(message+". "+r.Hint))
	refused.ExitCode, refused.TimedOut, refused.Stderr, refused.Output = r.ExitCode, r.TimedOut, r.Stderr, kept
	if len(r.Stderr) > refusalStderr {
		refused.Stderr = ends(ctx, stderr.Capture, refusalStderr)
	}
	return refused
}

// complaints reads stderr. A long one is a log, as of a container, so grep, head and tail apply to it too.
// A short one, and a failure's while it fits, may hold what the agent did not think of looking for.
func (r *Result) complaints(ctx context.Context, view output.View, stderr *screen.Stream) output.Page {
	whole, _ := stderr.Capture.Read(ctx, output.View{}, output.Characters(MaxResult)) // a plain view cannot fail
	view.Filter, view.Offset = "", 0
	failureFits := !r.OK && !r.TimedOut && !whole.More
	if view == (output.View{}) || whole.Size <= refusalStderr || failureFits {
		return whole
	}
	part, err := stderr.Capture.Read(ctx, view, output.Characters(MaxResult))
	if err != nil {
		return whole
	}
	r.AddHint(fmt.Sprintf("stderr was narrowed too; all of it is kept as %q.", stderr.Capture.Keep()))
	return part
}

// readOn gives a view of a kept result.
func (g *Gate) readOn(ctx context.Context, request Request) (*Result, error) {
	capture, ok := g.kept.Open(request.Output)
	if !ok {
		return nil, refusal.New(refusal.OutputGone, fmt.Sprintf("no result is kept as %.40q", request.Output))
	}
	limit := output.Characters(MaxResult)
	if request.Room > 0 {
		limit.Encoded = request.Room - hintRoom
	}
	page, err := capture.Read(ctx, request.View, limit)
	if err != nil {
		refused := refusal.New(refusal.FilterFailed, err.Error())
		refused.Output = request.Output
		return nil, refused
	}
	page.Text = g.Workspace.Remembered(page.Text) // with what has been learnt since
	page.JSON = page.JSON && json.Valid([]byte(page.Text))
	r := &Result{OK: true, Output: request.Output}
	r.show(page, request.View)
	return r, nil
}
