package gate

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/workspace"
)

// answerPatience is how long the ledger may hold up the answer to a change.
const answerPatience = 100 * time.Millisecond

func (g *Gate) record(event ledger.Event, j *job) ledger.Record {
	typed, redactor := j.Masker(), j.redactor
	if redactor == nil {
		redactor = g.Workspace.Redactor()
	}
	r := ledger.Record{
		Event: event, User: g.Caller.Name, Role: g.Role, Call: j.id,
		Session: g.Session, Client: cmp.Or(j.request.Client, g.Client), Request: j.requestID,
		CLI: j.CLI.Name, Command: j.Command, Argv: j.Argv, Env: j.Given.Env, Dir: j.Call.Dir, Intent: j.call().Intent,
		Verdict: string(j.Verdict), Irreversible: j.Irreversible, Approval: j.approval,
		Mask: func(text string) string { return typed(redactor.String(text)) },
	}
	r.Input = j.inputHash()
	if len(j.target) > 0 {
		r.Target = domain.Pairs(j.target)
	}
	if step := j.request.step; step != nil {
		r.Undoes = step.undoes
	}
	if event == ledger.Started {
		r.Kind, r.Preview = j.kind(), previewLines(j.preview())
	}
	return r
}

func (j *job) kind() string {
	if j.OnlyLooks() {
		return ledger.KindPlan
	}
	return ledger.KindChange
}

// recordStart has a change recorded durably before it runs, with what lets it run.
func (g *Gate) recordStart(ctx context.Context, j *job, approval string) error {
	if g.Ledger != nil {
		if approval == byScript { // it runs as it would without the gate, and may run many
			j.seen, j.noUndo = &workspace.Preview{}, "it ran in a script, where no reverse is kept"
		} else {
			j.lastLook()
		}
		start := g.record(ledger.Started, j)
		start.Approval = approval
		if err := g.Ledger.Append(ctx, start); err != nil {
			return notRecorded(j, err)
		}
	}
	j.approval = approval
	return nil
}

func notRecorded(j *job, err error) error {
	return refusal.New(refusal.NotRecorded, fmt.Sprintf("%s did not run, because it cannot be recorded in %v", j.Name(), err))
}

// recordUnjudged records a request that was refused before it had a verdict, and returns err.
func (g *Gate) recordUnjudged(err error) error {
	if g.Ledger != nil {
		refused := refusal.From(err)
		g.Ledger.Note(ledger.Record{
			Event: ledger.Refused, User: g.Caller.Name, Role: g.Role,
			Code: string(refused.Code), Message: refused.Message, Mask: g.Workspace.Redactor().String,
		})
	}
	return err
}

// recordNotRun records a job that was refused, or that waits for an answer.
func (g *Gate) recordNotRun(j *job, why error) { g.recordEnd(j, time.Now(), nil, why) }

// recordEnd records what became of a job.
func (g *Gate) recordEnd(j *job, began time.Time, ran *workspace.Outcome, err error) {
	if g.Ledger == nil {
		return
	}
	r := g.record(ledger.Read, j)
	asks := isPrompt(err)
	r.Message = j.said
	if ran != nil {
		r.ExitCode, r.TimedOut = new(ran.ExitCode), ran.TimedOut
	}
	if err != nil && !asks {
		refused := refusal.From(err)
		r.Code, r.Message = string(refused.Code), refused.Message
	}
	switch {
	case j.approval != "":
		r.Event, r.Kind, r.Reverse, r.NoUndo = ledger.Finished, j.kind(), j.reverse, j.noUndo
	case asks:
		r.Event, r.Call = ledger.Asked, ""
	case r.ExitCode == nil:
		r.Event, r.Call = ledger.Refused, ""
	}
	if r.ExitCode != nil {
		r.Millis = time.Since(began).Milliseconds()
	}
	g.Ledger.Note(r)
	if j.IsChange() {
		ctx, cancel := context.WithTimeout(context.Background(), answerPatience)
		defer cancel()
		_ = g.Ledger.Flush(ctx) // it is in the spool then, and the next try warns
	}
}
