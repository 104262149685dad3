package gate

import (
	"context"
	"io"
	"time"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/line"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// Direct carries out a command that the agent has typed in its client's shell, and returns its exit code.
// It is judged again, with its real arguments. Its error is a *refusal.Error.
func (g *Gate) Direct(ctx context.Context, c workspace.Command, cleared Clearance, streams workspace.Streams) (int, error) {
	request := Request{Argv: c.Argv, step: &step{command: c}, consent: cleared.consent}
	for _, step := range cleared.Steps {
		if step.Fits(c.Argv) {
			streams.Raw = streams.Raw || step.Raw
			request.step.asked = request.step.asked || step.Asked
		}
	}
	request.step.requested = request.step.asked && cleared.RequestID != ""
	j, err := g.judgeWithInput(request, streams.Stdin)
	if err != nil {
		return 0, g.Workspace.Refusal(g.recordUnjudged(err))
	}
	release, err := g.awaitGuarded(ctx, j)
	if err == nil {
		defer release()
		err = g.admitDirect(ctx, j)
	}
	if err == nil && j.hasRoleView() {
		return g.withRoleView(ctx, j, streams)
	}
	return g.conclude(j, err, func() (*workspace.Outcome, error) { return j.Stream(ctx, g.kept, streams) })
}

// judgeWithInput reads the input only for a command whose verdict rests on it. Any other keeps its stream.
func (g *Gate) judgeWithInput(r Request, stdin io.Reader) (*job, error) {
	j, err := g.judge(r)
	if err != nil || j.NeedsInput == "" || j.CLI.Tool {
		return j, err
	}
	r.step.command.Stdin, err = readInput(stdin)
	if err != nil {
		return nil, err
	}
	return g.judge(r)
}

// readInput returns nil for none, which is what a client's shell gives a command that has no pipe.
func readInput(stdin io.Reader) (*string, error) {
	text, err := io.ReadAll(io.LimitReader(stdin, line.MaxPiped+1))
	switch {
	case err != nil || len(text) > line.MaxPiped:
		return nil, refusal.Invalid("the input cannot be read, or is over %d MB", line.MaxPiped>>20).
			WithFix("Put it in a file, and name the file.")
	case len(text) == 0:
		return nil, nil
	}
	return new(string(text)), nil
}

// admitDirect lets the shell hand a command a credential, as in --password "$TOKEN": the agent has not seen it.
func (g *Gate) admitDirect(ctx context.Context, j *job) (err error) {
	switch {
	case j.Verdict.Stricter(policy.Confirm), j.NeedsInput != "" && j.Given.Stdin == nil && j.Has(policy.ChangesRemote):
		return j.barred()
	case j.CLI.Tool && !j.IsChange():
		return nil
	case j.CLI.Tool:
		_, err = j.request.consent(j)
		return err
	}
	if err := g.constrain(ctx, j); err != nil || !j.IsChange() {
		return err
	}
	return g.authorize(ctx, j)
}

// consent passes a change that the client has asked about, and local work in a line that its own rules have let run.
func (c Clearance) consent(j *job) (means string, err error) {
	if !j.grave() && !c.Allowed && len(c.Steps) > 0 && j.ruling.Mode != domain.Preapproved {
		return byClient, nil
	}
	why := "the hook did not see it coming, so nobody was asked"
	var before []Shown
	for _, step := range c.Steps {
		if step.Asked && step.Fits(j.Given.Argv) {
			why = step.exceededBy(j, before)
			if why == "" {
				return j.approvedUnder(c.RequestID), nil
			}
		}
		before = append(before, step.Shown)
	}
	return "", j.errBeyond(why)
}

// withRoleView prints what the role lets the agent see, which takes the whole output.
func (g *Gate) withRoleView(ctx context.Context, j *job, streams workspace.Streams) (int, error) {
	return g.conclude(j, nil, func() (*workspace.Outcome, error) {
		o, err := g.execute(ctx, j)
		if err != nil {
			return nil, err
		}
		defer o.Release()
		stdout, err := piped(j, o.Stdout)
		stderr, _ := piped(j, o.Stderr) // what is withheld is left out
		_, _ = io.WriteString(streams.Stdout, stdout)
		_, _ = io.WriteString(streams.Stderr, stderr)
		return o, err
	})
}

// conclude runs a job unless it has been refused, and records what became of it.
func (g *Gate) conclude(j *job, refused error, run func() (*workspace.Outcome, error)) (exit int, err error) {
	began, err := time.Now(), refused
	var o *workspace.Outcome
	if err == nil {
		o, err = g.tracking(context.Background(), j, run)
	}
	if !j.CLI.Tool || err != nil {
		g.recordEnd(j, began, o, err)
	}
	if err != nil {
		return 0, g.Workspace.Refusal(err)
	}
	return o.ExitCode, nil
}
