package gate

import (
	"cmp"
	"context"
	"slices"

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
	exec := func(c line.Command) (line.Output, error) { return p.rehearseCommand(c, supplying[c.ID]) }
	out, err := p.follow(exec, s.hasChanges)
	if !s.hasChanges() || refusal.Is(err) {
		return p.finish(out, err)
	}
	if err != nil {
		return nil, refusal.New(refusal.Failed, "a read that supplies a change's arguments was stopped, so nothing was changed")
	}
	s.result = p.result
	if asked := s.asked(); len(asked) > 0 {
		if err := p.seekApproval(asked); err != nil {
			return nil, err
		}
	}
	return p.perform()
}

// rehearseCommand notes a change, and runs a read. After a change, a read runs only if it supplies a later one,
// its own values are known, and the changes so far cannot alter what it finds.
func (p *pass) rehearseCommand(c line.Command, supplies bool) (line.Output, error) {
	s := p.script
	j, err := p.judge(c)
	switch {
	case err != nil:
		return line.Output{}, err
	case j.IsChange():
		return line.Output{Status: line.Unknown}, p.note(j)
	case s.hasChanges() && (c.Open() || !supplies || s.mayAlter(j)):
		return line.Output{Status: line.Unknown}, p.foresee(j, p.gate.applyRole)
	}
	out, err := p.run(j)
	s.remember(c, out)
	return out, err
}

// seekApproval returns nil if a request for these changes has been approved. Otherwise it returns a *Prompt or a refusal.
func (p *pass) seekApproval(asked []*job) (err error) {
	g, s := p.gate, p.script
	if len(asked) > maxAsked {
		return g.recordUnjudged(refusal.Invalid("the line has %d changes, and one prompt lists at most %d", len(asked), maxAsked).
			WithFix("Give one command several objects, or split the work over several calls."))
	}
	previewAll(asked)
	if s.denied != nil {
		s.requestID, err = g.request(p.ctx, asked, p.request.Command, s.denied)
		if err != nil {
			g.recordNotRun(asked[0], err)
		}
		return err
	}
	prompt := &Prompt{Message: promptFor(asked), Ticket: g.tickets.issue(bindLine(p.request), p.request.Dir, s)}
	for _, j := range asked {
		g.recordNotRun(j, prompt)
	}
	return prompt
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
		err = vet(p.ctx, j)
		if j.request.step.Open() {
			return nil
		}
	}
	if err != nil {
		p.gate.recordNotRun(j, err)
	}
	return err
}

// note adds a change to the script.
func (p *pass) note(j *job) error {
	g, step := p.gate, j.request.step
	isSame := func(other *job) bool { return j.repeats(other) && other.Call.Dir == j.Call.Dir }
	if slices.ContainsFunc(p.script.changes, isSame) {
		return nil // it is on several of the ways that the line can go
	}
	vet := g.vet
	j.afterOthers = p.script.hasChanges()
	if j.afterOthers {
		vet = g.vetAfterOthers
	}
	err := p.foresee(j, vet)
	if err != nil {
		return err
	}
	step.asked, err = g.needsPerson(p.ctx, j)
	if lacksGrant(err) {
		step.asked = true
		p.script.denied = cmp.Or(p.script.denied, err)
	} else if err != nil {
		g.recordNotRun(j, err)
		return err
	}
	p.script.changes = append(p.script.changes, j)
	if step.asked {
		j.files() // as they are now
	}
	return nil
}

// vetAfterOthers lets a failed condition pass for now, since the changes before the job may make it hold.
func (g *Gate) vetAfterOthers(ctx context.Context, j *job) error {
	err := g.vet(ctx, j)
	if err != nil && refusal.From(err).Code == refusal.ConditionFailed {
		return j.storesMask()
	}
	return err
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
		now.target = now.Target()
		if !p.request.Approved {
			err = now.declined()
		} else if !now.isStill(shown) {
			err = errStale()
		}
		if err != nil {
			g.recordNotRun(now, err)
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
