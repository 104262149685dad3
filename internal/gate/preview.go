package gate

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/workspace"
)

const (
	// promptPatience is how long previews may hold up a prompt.
	promptPatience = 3 * time.Second
	// previewsAtOnce bounds the programs that the changes of one line start.
	previewsAtOnce = 6
	// maxRanOutput bounds what a tracker is shown of a change's output.
	maxRanOutput = 1 << 20
)

// preview returns what the change would do. The pack is asked once.
func (j *job) preview() *workspace.Preview {
	if j.seen == nil {
		j.seen = new(j.look(promptPatience))
	}
	return j.seen
}

// lastLook is preview for a change that is about to run, where being sure counts for more than being quick.
func (j *job) lastLook() *workspace.Preview {
	if j.Tracked() && !j.sure && (j.seen == nil || j.seen.TimedOut) {
		j.seen, j.sure = new(j.look(workspace.TrackerPatience)), true
	}
	return j.preview()
}

func (j *job) look(limit time.Duration) workspace.Preview {
	step := j.request.step
	hasGuesses := step != nil && step.Open() && j.request.consent == nil
	if !j.IsChange() || hasGuesses {
		return workspace.Preview{}
	}
	return j.Preview(context.Background(), limit)
}

// previewAll takes for several changes no longer than preview does for one.
func previewAll(changes []*job) {
	end, turns := time.Now().Add(promptPatience), make(chan struct{}, previewsAtOnce)
	var all sync.WaitGroup
	for _, j := range changes {
		if j.seen == nil {
			turns <- struct{}{}
			all.Go(func() {
				j.seen = new(j.look(max(time.Until(end).Round(100*time.Millisecond), 0)))
				<-turns
			})
		}
	}
	all.Wait()
}

// tracking runs a job that may run, and keeps what it takes to undo it.
func (g *Gate) tracking(ctx context.Context, j *job, run func() (*workspace.Outcome, error)) (*workspace.Outcome, error) {
	j.recorded = g.Ledger != nil && j.approval != ""
	if !j.recorded || j.approval == byScript {
		return run()
	}
	preview := *j.lastLook()
	if !preview.Undoable() {
		j.noUndo = preview.NoUndo
		if j.noUndo == "" && j.Tracked() && preview.Missing != "" {
			j.noUndo = "how things stood before it could not be read: " + preview.Missing
		}
		return run()
	}
	preview, err := j.Save(ctx, preview)
	if err != nil {
		wasPromised := j.approval == byPerson || j.approval == byRequest
		if j.Irreversible && wasPromised {
			message := fmt.Sprintf("%s did not run, because what it discards cannot be kept for an undo: %v", j.Name(), err)
			return nil, refusal.New(refusal.CannotStart, message).WithFix("Tell the user, who can mend that or run it in a terminal.")
		}
		j.noUndo = err.Error()
		return run()
	}
	o, err := run()
	if o != nil {
		j.keep(context.WithoutCancel(ctx), preview, o)
	}
	return o, err
}

func (j *job) keep(ctx context.Context, preview workspace.Preview, o *workspace.Outcome) {
	ran := pack.Ran{OK: o.OK()}
	if o.Screen != nil && o.Stdout.Capture.Size() <= maxRanOutput {
		ran.Stdout, _ = piped(j, o.Stdout) // what is withheld is not there
	}
	kept, err := j.Keep(ctx, preview, ran)
	if err != nil {
		j.noUndo = err.Error()
		return
	}
	j.reverse = &ledger.Reverse{Tracker: kept.Tracker, From: j.Given.Dir, Data: kept.Data}
}
