package gate

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/output"
	"github.com/cligate/cligate/internal/screen"
	"github.com/cligate/cligate/internal/workspace"
)

// AddHint tells the agent something more, once.
func (r *Result) AddHint(text string) {
	if text != "" && !strings.Contains(r.Hint, text) {
		r.Hint = strings.TrimSpace(r.Hint + " " + text)
	}
}

// advise says what the streams and the exit code do not.
func (j *job) advise(ctx context.Context, r *Result, ran *workspace.Outcome) {
	if ran.TimedOut {
		r.AddHint(fmt.Sprintf("It timed out and was stopped after %s; the output is what it printed until then.", j.Deadline))
	} else if ran.Interrupted {
		r.AddHint("It was interrupted; the output is what it printed until then.")
	}
	if (ran.TimedOut || ran.Interrupted) && j.IsChange() {
		r.AddHint("The outcome of the change is unknown: check the state before you repeat it.")
	}
	if !ran.OK() && ran.Sandboxed && !j.CLI.Tool && deniedWrite(ctx, ran.Stderr) {
		r.AddHint(`Reads run in a sandbox that lets them write no files, which may be why this failed. ` +
			`To run it outside, with the user's approval, add "unsandboxed": true.`)
	}
	for _, hint := range j.Hints {
		r.AddHint(hint)
	}
	r.AddHint(ran.Note)
	if !ran.OK() && j.Meant != "" {
		r.AddHint("Did you mean " + j.Meant + "?")
	}
}

func deniedWrite(ctx context.Context, stderr *screen.Stream) bool {
	said, _ := stderr.Capture.Read(ctx, output.View{}, output.Characters(MaxResult))  // a plain view cannot fail
	text := strings.ReplaceAll(strings.ToLower(said.Text), "permission denied (", "") // that one is a server's refusal
	signs := []string{
		"permission denied", "operation not permitted", "insufficient permission", "eacces", "readonly database", "unable to open database",
	}
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(text, sign) })
}

// remark adds to a result what the role, the conditions and a grant have to say.
func (j *job) remark(r *Result) {
	if j.ruling.Blind {
		r.AddHint("Its output is not shown, since it could hold fields that the role hides.")
	}
	for _, warning := range j.remarks.Warnings {
		r.AddHint(j.redactor.String(warning))
	}
	r.AddHint(j.paid)
}
