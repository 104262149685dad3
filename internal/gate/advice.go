package gate

import (
	"cmp"
	"context"
	"slices"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/line"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// Advice is what a client is told about a line that its own shell is to run. With no field set, its own rules decide.
type Advice struct {
	Allow  bool   // nothing in it needs anybody
	Prompt string // if set, the human is to be asked this

	Clearance Clearance
}

// A Clearance is what has been settled about a line by the time that it runs. It goes with each of its commands to [Gate.Direct].
type Clearance struct {
	Steps     []Cleared
	Allowed   bool   // nobody has looked at it
	RequestID string // under which it is approved
}

// A Cleared is one of the line's commands.
type Cleared struct {
	Shown
	Asked bool
	Raw   bool // its output goes to a change, a file or another program, which must not get masks
}

// Advise judges a line for a client's own shell. Its error is a *refusal.Error, which denies the line.
// approved is the request that another hook has used up for this very call, if one has.
func (g *Gate) Advise(ctx context.Context, text string, plan *workspace.LinePlan, canAsk bool, approved string) (Advice, error) {
	advice, err := g.advise(ctx, text, plan, canAsk, approved)
	if err != nil {
		return Advice{}, g.Workspace.Refusal(err)
	}
	return advice, nil
}

func (g *Gate) advise(ctx context.Context, text string, plan *workspace.LinePlan, canAsk bool, approved string) (a Advice, err error) {
	if err := g.refuseLine(plan); err != nil {
		return a, err
	}
	a.Allow = len(plan.Unsupported) == 0 && !plan.Computes
	raw := suppliers(plan.Steps, mayChange)
	var asked []*job
	var denied error
	for i, s := range plan.Steps {
		if s.Plan == nil {
			a.Allow = false
			continue
		}
		j := &job{Plan: s.Plan, declared: g.Declared(s.Plan.CLI), request: Request{CanAsk: canAsk, step: &step{Command: s.Command}}}
		j.Deadline = 0 // in a shell, only the client has one
		j.afterOthers = slices.ContainsFunc(plan.Steps[:i], mayChange)
		needsPerson, err := g.weigh(ctx, j)
		asks := needsPerson && j.grave()
		switch {
		case lacksGrant(err) && (j.grave() || j.ruling.Mode == domain.Preapproved):
			asks, denied = true, cmp.Or(denied, err)
		case err != nil && (asks || !needsPerson):
			g.recordNotRun(j, err)
			return a, err
		}
		if asks && !slices.ContainsFunc(asked, j.repeats) {
			asked = append(asked, j)
		}
		a.Allow = a.Allow && (!needsPerson || asks) && s.Path != line.ByLogin
		a.Clearance.Steps = append(a.Clearance.Steps, Cleared{j.shown(), asks, raw[s.ID]})
	}
	a.Clearance.settle(asked, plan.Steps)
	switch {
	case denied != nil && approved != "":
		a.Clearance.RequestID = approved
	case denied != nil:
		a.Clearance.RequestID, err = g.request(ctx, asked, text, denied)
	case len(asked) > 0:
		a.Allow, a.Prompt = false, promptFor(asked)
		for _, j := range asked {
			g.recordNotRun(j, &Prompt{})
		}
	}
	a.Clearance.Allowed = a.Allow
	return a, err
}

// mayChange reports whether a step is a change, or a program of which nothing is known.
func mayChange(s workspace.Step) bool { return s.Plan == nil || s.Plan.IsChange() }

// weigh is needsPerson for a command that the client's shell is to run. Roles and conditions do not apply to text tools.
func (g *Gate) weigh(ctx context.Context, j *job) (needsPerson bool, err error) {
	if j.IsChange() {
		j.redactor = g.Workspace.Redactor()
	}
	if g.Workspace.CLI(j.CLI.Name) == nil {
		if j.grave() {
			return true, g.unableToAsk(ctx, j)
		}
		return j.IsChange(), nil
	}
	err = g.constrain(ctx, j)
	if err != nil {
		mayHoldLater := j.afterOthers && refusal.From(err).Code == refusal.ConditionFailed
		if !j.request.step.Open() && !mayHoldLater { // otherwise it is judged again when it runs
			return false, err
		}
	}
	if !j.IsChange() {
		return false, nil
	}
	needsPerson, err = g.needsPerson(ctx, j)
	return needsPerson || lacksGrant(err), err
}

// grave reports whether a change is for a person to decide, even one who lets the agent use the whole shell.
// What the fence would refuse reaches something live, though its effect may be only that it runs code there.
func (j *job) grave() bool {
	if j.CLI.Tool {
		return j.AskedByUser()
	}
	return j.Has(policy.ChangesRemote, policy.Redirects, policy.Ask) || j.Irreversible || j.Fenced()
}

// settle notes in a clearance what its prompt shows. Only the line's first change finds things as they are now.
// A later one is held to no more than a promised undo of what it discards.
func (c *Clearance) settle(asked []*job, steps []workspace.Step) {
	previewAll(asked)
	first := slices.IndexFunc(steps, mayChange)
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
