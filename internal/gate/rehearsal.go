package gate

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/cligate/cligate/internal/line"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/workspace"
)

// maxAsked bounds the changes that one prompt lists.
const maxAsked = 50

// rehearse runs the line's reads and notes its changes. Then it asks, or performs the line if nobody need be asked.
func (p *pass) rehearse() (*Result, error) {
	s := p.script
	supplying := suppliers(s.steps, func(s workspace.Step) bool { return s.Plan.IsChange() && s.Kind != line.WritesFile })
	out, err := p.follow(func(c line.Command) (line.Output, error) {
		j, err := p.judge(c)
		switch {
		case err != nil:
			return line.Output{}, err
		case j.IsChange():
			return line.Output{Status: line.Unknown}, p.note(j)
		case len(s.changes) > 0 && (c.Open() || !supplying[c.ID] || s.mayAlter(j)):
			return line.Output{Status: line.Unknown}, p.foresee(j, p.gate.applyRole)
		}
		out, err := p.run(j)
		s.remember(c, out)
		return out, err
	}, func() bool { return len(s.changes) > 0 })
	if len(s.changes) == 0 || err != nil && refusal.Is(err) {
		return p.finish(out, err)
	} else if err != nil {
		return nil, refusal.New(refusal.Failed, "a read that supplies a change's arguments was stopped, so nothing was changed")
	}
	s.result = p.result
	asked := s.asked()
	if len(asked) == 0 {
		return p.perform()
	} else if len(asked) > maxAsked {
		return nil, p.gate.recordUnjudged(refusal.Invalid("the line has %d changes, and one prompt lists at most %d", len(asked), maxAsked).
			WithFix("Give one command several objects, or split the work over several calls."))
	}
	previewAll(asked)
	if s.denied != nil {
		if s.requestID, err = p.gate.request(p.ctx, asked, p.request.Command, s.denied); err != nil {
			p.gate.recordEnd(asked[0], time.Now(), nil, err)
			return nil, err
		}
		return p.perform()
	}
	prompt := &Prompt{Message: promptFor(asked), Ticket: p.gate.tickets.issue(bindLine(p.request), p.request.Dir, s)}
	for _, j := range asked {
		p.gate.recordEnd(j, time.Now(), nil, prompt)
	}
	return nil, prompt
}

// suppliers returns the IDs of the commands whose output some of the steps rest on.
func suppliers(steps []workspace.Step, some func(workspace.Step) bool) map[int]bool {
	ids := map[int]bool{}
	for _, step := range slices.Backward(steps) {
		if some(step) || ids[step.ID] {
			for _, id := range step.Uses() {
				ids[id] = true
			}
		}
	}
	return ids
}

// foresee refuses now what would be refused when its turn came. Of a command whose values are only guessed, little can be said.
func (p *pass) foresee(j *job, vet check) error {
	err := j.barred()
	if err == nil {
		if err = vet(p.ctx, j); j.request.step.Open() {
			return nil
		}
	}
	if err != nil {
		p.gate.recordEnd(j, time.Now(), nil, err)
	}
	return err
}

// note adds a change to the script.
func (p *pass) note(j *job) error {
	g, step := p.gate, j.request.step
	if slices.ContainsFunc(p.script.changes, func(other *job) bool {
		return other.request.step.ID == step.ID && other.Line() == j.Line() && other.Call.Dir == j.Call.Dir
	}) {
		return nil // it is on several of the ways that the line can go
	}
	vet := g.vet
	j.afterOthers = len(p.script.changes) > 0
	if j.afterOthers { // a condition may come to hold by those before it
		vet = func(ctx context.Context, j *job) error {
			if err := g.vet(ctx, j); refusal.From(cmp.Or(err, errCutShort)).Code != refusal.ConditionFailed {
				return err
			}
			return j.storesMask()
		}
	}
	err := p.foresee(j, vet)
	if err != nil {
		return err
	}
	if step.asked, err = g.needsPerson(p.ctx, j); lacksGrant(err) {
		step.asked, p.script.denied = true, cmp.Or(p.script.denied, err)
	} else if err != nil {
		g.recordEnd(j, time.Now(), nil, err)
		return err
	}
	p.script.changes = append(p.script.changes, j)
	if step.asked {
		j.files() // as they are now
	}
	return nil
}

// answered performs a line that the human has approved, unless what they were shown has changed.
func (p *pass) answered() (*Result, error) {
	g := p.gate
	s, good := g.tickets.redeem(p.request.Ticket, bindLine(p.request))
	if !good || s == nil {
		return nil, g.recordUnjudged(errStale())
	}
	for _, shown := range s.asked() {
		now, err := g.judge(shown.request)
		if err != nil {
			return nil, g.recordUnjudged(err)
		}
		if now.target = now.Target(); !p.request.Approved {
			err = now.declined()
		} else if !now.isStill(shown) {
			err = errStale()
		}
		if err != nil {
			g.recordEnd(now, time.Now(), nil, err)
			return nil, err
		}
	}
	p.script = s
	return p.perform()
}

// isStill reports whether the job is the one that a line's prompt showed, and leaves its newer preview with that.
func (j *job) isStill(shown *job) bool {
	then := bind(shown)
	if then.sight == (Sight{}) { // there is nothing to compare, so the pack is asked when its turn comes
		j.seen = shown.seen
	} else {
		j.lastLook()
	}
	still := then.covers(bind(j))
	if still && j.sure && j.seen.Undoable() == shown.seen.Undoable() {
		shown.seen, shown.sure = j.seen, true
	}
	return still
}
