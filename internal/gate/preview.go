package gate

import (
	"context"
	"fmt"
	"slices"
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
	if step := j.request.step; !j.IsChange() || step != nil && step.Open() && j.request.consent == nil { // its values are guesses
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

// A Sight is what a person has been shown of a change, beyond its command.
type Sight struct {
	State string // empty if it was not known
	Undo  string // empty unless they were told that it can be undone
}

func sightOf(p *workspace.Preview) (s Sight) {
	if s.State = p.State; p.Undoable() {
		s.Undo = "promised"
	}
	return s
}

// outdatedBy says why an approval of this sight does not hold for the one that there is now, or returns "".
func (s Sight) outdatedBy(now Sight) string {
	switch {
	case s.State != "" && now.State != s.State:
		return "what it would change is no longer as the prompt showed it"
	case s.Undo != "" && now.Undo == "":
		return "the prompt said that it can be undone, and now it cannot"
	}
	return ""
}

// settle notes in a clearance what its prompt shows. Only the line's first change finds things as they are now.
// A later one is held to no more than a promised undo of what it discards.
func (c *Clearance) settle(asked []*job, steps []workspace.Step) {
	previewAll(asked)
	first := slices.IndexFunc(steps, func(s workspace.Step) bool { return s.Plan == nil || s.Plan.IsChange() })
	for i, cleared := range c.Steps {
		at := slices.IndexFunc(asked, func(j *job) bool { return cleared.Asked && slices.Equal(j.Given.Argv, cleared.Argv) })
		switch {
		case at < 0:
		case i == first && steps[i].Plan == asked[at].Plan:
			c.Steps[i].Sight = sightOf(asked[at].seen)
		case cleared.Irreversible:
			c.Steps[i].Sight.Undo = sightOf(asked[at].seen).Undo
		}
	}
}

// tracking runs a job that may run, and keeps what it takes to undo it.
func (g *Gate) tracking(ctx context.Context, j *job, run func() (*workspace.Outcome, error)) (*workspace.Outcome, error) {
	if j.recorded = g.Ledger != nil && j.approval != ""; !j.recorded || j.approval == byScript {
		return run()
	}
	preview := *j.lastLook()
	if !preview.Undoable() {
		if j.noUndo = preview.NoUndo; j.noUndo == "" && j.Tracked() && preview.Missing != "" {
			j.noUndo = "how things stood before it could not be read: " + preview.Missing
		}
		return run()
	}
	preview, err := j.Save(ctx, preview)
	if err != nil && j.Irreversible && (j.approval == byPerson || j.approval == byRequest) {
		return nil, refusal.New(refusal.CannotStart, fmt.Sprintf("%s did not run, because what it discards cannot be kept for an undo: %v", j.Name(), err)).
			WithFix("Tell the user, who can mend that or run it in a terminal.")
	} else if err != nil {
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
