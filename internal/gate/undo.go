package gate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// A Reversal is what would take a change back now.
type Reversal struct {
	Change  ledger.Change
	Lines   []string // masked
	Steps   []workspace.Command
	Private []string // as in pack.Reverse

	requestID string // under which it is approved, if one person at a terminal is not enough
}

// Reverse works out how to take a change back, and changes nothing. The gate must have been opened in the change's folder.
// Its error says why the change cannot be undone.
func (g *Gate) Reverse(ctx context.Context, change ledger.Change) (*Reversal, error) {
	r, err := g.reverse(ctx, change)
	if err == nil {
		return r, nil
	}
	why := g.Workspace.Refusal(err).Message
	if len(change.UndoneBy) > 0 {
		why += " (an undo of it has run before: " + strings.Join(change.UndoneBy, ", ") + ")"
	}
	return nil, fmt.Errorf("%s cannot be undone: %s", change.Call, policy.Visible(why))
}

func (g *Gate) reverse(ctx context.Context, change ledger.Change) (*Reversal, error) {
	if why := change.WhyFinal(); why != "" {
		return nil, refusal.Invalid("%s", why)
	}
	if slices.ContainsFunc(change.Env, holdsMask) {
		return nil, refusal.Invalid("it would need a masked value, which its line set as a variable")
	}
	command := func(args []string) workspace.Command {
		return workspace.Command{Argv: append([]string{change.CLI}, args...), Env: change.Env}
	}
	original, err := g.Workspace.Judge(command(change.Argv))
	if err != nil {
		return nil, err
	}
	kept := workspace.Kept{Tracker: change.Reverse.Tracker, Data: change.Reverse.Data}
	sameTarget := func(p *workspace.Plan) error { return g.sameTarget(change.Target, p.Target(), original.Roams(kept)) }
	if err := sameTarget(original); err != nil { // before the pack asks any server
		return nil, err
	}
	reverse, err := original.Reverse(ctx, kept)
	if err == nil && len(reverse.Steps) == 0 {
		err = errors.New("there is nothing to take back")
	}
	if err != nil {
		return nil, refusal.Invalid("%v", err)
	}
	r := &Reversal{Change: change, Lines: reverse.Lines, Private: reverse.Private}
	for _, step := range reverse.Steps {
		c := command(step.Args)
		if step.Stdin != "" {
			c.Stdin = &step.Stdin
		}
		j, err := g.judge(r.request(c))
		if err != nil {
			return nil, err
		}
		if err := cmp.Or(j.barred(), unmasked(step), sameTarget(j.Plan)); err != nil {
			return nil, err
		}
		if err := g.applyRole(ctx, j); err != nil { // now, or it would stop half way
			return nil, err
		}
		r.Steps = append(r.Steps, c)
	}
	return r, nil
}

func unmasked(step pack.Step) error {
	if holdsMask(step.Stdin) || slices.ContainsFunc(step.Args, holdsMask) {
		return refusal.Invalid("it would need a masked value")
	}
	return nil
}

func (g *Gate) sameTarget(then map[string]string, target, roams []string) error {
	now := domain.Pairs(target)
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(then)), slices.Sorted(maps.Keys(now))) {
		if value := g.Workspace.Redactor().String(now[name]); value != then[name] && !slices.Contains(roams, name) {
			return refusal.Invalid("the target is another: it ran with %s=%s, and that is now %s",
				name, cmp.Or(then[name], "none"), cmp.Or(value, "none"))
		}
	}
	return nil
}

func (r *Reversal) request(c workspace.Command) Request {
	return Request{
		Argv: c.Argv, step: &step{command: c, asked: true, requested: r.requestID != "", undoes: r.Change.Call},
		consent: func(j *job) (string, error) { return j.approvedUnder(r.requestID), nil },
	}
}

// clear makes one request for all the steps if the role wants one for any, so that the undo does not stop half way.
func (g *Gate) clear(ctx context.Context, r *Reversal) (err error) {
	var changes []*job
	var denied error
	for _, c := range r.Steps {
		j, err := g.judge(r.request(c))
		if err != nil {
			return err
		} else if !j.IsChange() {
			continue
		}
		j.target = j.Target()
		changes = append(changes, j)
		err = g.applyRole(ctx, j)
		if err == nil {
			_, err = g.needsPerson(ctx, j)
		}
		if lacksGrant(err) {
			denied = cmp.Or(denied, err)
		} else if err != nil {
			return err
		}
	}
	if denied != nil {
		r.requestID, err = g.request(ctx, changes, "undo "+r.Change.Call, denied)
	}
	if lacksGrant(err) {
		refused := g.Workspace.Refusal(err)
		return fmt.Errorf("nothing was undone yet: %s. Have `cligate approve %s` run, and then run this again",
			refused.Message, refused.Request)
	}
	return err
}

// Undo runs a reversal that a person has approved, if it is still the right one. It hands each step's result to report,
// and stops at the first that fails.
func (g *Gate) Undo(ctx context.Context, approved *Reversal, report func(*Result)) (err error) {
	r, err := g.Reverse(ctx, approved.Change)
	if err != nil {
		return err
	}
	if !slices.Equal(r.Lines, approved.Lines) || len(r.Steps) != len(approved.Steps) {
		return errors.New("nothing was undone, because the reverse is no longer the one that was shown: run this again")
	}
	if err := g.clear(ctx, r); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, keepPrivate(r.Private)) }()
	for i, c := range r.Steps {
		result, err := g.Run(ctx, r.request(c))
		if err == nil {
			report(result)
			if !result.OK {
				err = errors.New("it failed")
			}
		}
		if err != nil {
			return fmt.Errorf("the undo stopped at step %d of %d: %w", i+1, len(r.Steps), err)
		}
	}
	return nil
}

// keepPrivate passes over a file that a failed undo has not come to.
func keepPrivate(files []string) (err error) {
	for _, file := range files {
		if info, _ := os.Lstat(file); info != nil && info.Mode().IsRegular() {
			err = errors.Join(err, os.Chmod(file, info.Mode().Perm()&0o700))
		}
	}
	return err
}
