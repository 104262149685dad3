package gate

import (
	"context"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
	"github.com/cligate/cligate/redact"
)

// admit returns nil if the job may run now. An approved call comes through here a second time.
func (g *Gate) admit(ctx context.Context, j *job) error {
	if err := g.vet(ctx, j); err != nil {
		return err
	}
	if !j.IsChange() && j.request.Ticket == "" {
		return nil
	}
	return g.authorize(ctx, j)
}

// vet refuses a job that nobody need be asked about.
func (g *Gate) vet(ctx context.Context, j *job) error {
	if err := j.barred(); err != nil {
		return err
	}
	return g.constrain(ctx, j)
}

// constrain applies the role and the conditions.
func (g *Gate) constrain(ctx context.Context, j *job) error {
	if j.IsChange() {
		j.target = j.Target()
	}
	if err := g.applyRole(ctx, j); err != nil {
		return err
	}
	if err := g.applyConditions(ctx, j); err != nil {
		return err
	}
	return j.storesMask()
}

// storesMask refuses a change that would put the mask in a real value's place.
func (j *job) storesMask() error {
	remote := j.Has(policy.ChangesRemote)
	changesAfterMasks := j.IsChange() && j.request.step != nil && j.request.step.afterMasks
	storesInput := j.Has(policy.ChangesRemote, policy.ChangesLocal, policy.WritesFile) && j.Given.Stdin != nil
	var where string
	switch {
	case (remote || changesAfterMasks) && slices.ContainsFunc(j.Argv, holdsMask):
		where = "an argument"
	case storesInput && holdsMask(*j.Given.Stdin):
		where = "the input"
	case remote:
		where = j.files().Masked
	}
	if where == "" {
		return nil
	}
	return refusal.New(refusal.WritesMask, where+" holds "+redact.Mask+", which "+j.title()+" would store over the real value").
		WithFix(j.IfMasked)
}

func holdsMask(text string) bool { return workspace.HoldsMask([]byte(text)) }

// barred refuses what no flag, role, grant or approval lets run.
func (j *job) barred() error {
	switch {
	case j.Verdict == policy.Never:
		return workspace.Never(refusal.Never, j.CLI, j.Decision)
	case j.Verdict == policy.BuildFence:
		return workspace.Fenced(refusal.Fenced, j.CLI, j.Decision)
	case j.redactor.Holds(strings.Join(j.Argv, " ")):
		return refusal.New(refusal.HoldsCredential, "an argument of "+j.Name()+" holds a real credential")
	case j.Terminal != "":
		return refusal.New(refusal.NeedsTerminal, j.Name()+" needs a person at a terminal").WithFix(j.Terminal)
	case j.NeedsInput != "" && j.Given.Stdin == nil && !j.CLI.Tool:
		return refusal.New(refusal.NeedsInput, j.Name()+" "+j.NeedsInput+", and has none")
	case j.CLI.Program == "":
		return refusal.New(refusal.CannotStart, j.CLI.Installed().Error()).WithFix("Ask the user to install it and to restart the server.")
	}
	return nil
}

// applyRole refuses what the role does not permit, and may turn the job into the listing of a collection.
func (g *Gate) applyRole(_ context.Context, j *job) (err error) {
	now := g.current()
	if err := now.admits(j); err != nil {
		return err
	}
	j.ruling, err = now.domain.Rule(j.call())
	if err != nil || j.ruling.Argv == nil {
		return err
	}
	// The listing's own options have been added, and may call for masks.
	command := j.Given
	command.Argv = append([]string{j.CLI.Name}, j.ruling.Argv...)
	listing, err := g.Workspace.Judge(command)
	if err != nil {
		return err
	}
	if listing.IsChange() {
		return refusal.New(refusal.RoleDenied, "as the listing of a collection, "+j.Name()+" would not be a read")
	}
	listing.Deadline = min(listing.Deadline, j.Deadline)
	j.Plan = listing
	return nil
}

func (g *Gate) applyConditions(ctx context.Context, j *job) (err error) {
	now := g.current()
	j.remarks, err = now.domain.Evaluate(ctx, j.call())
	if now.broken != nil {
		j.remarks.Warnings = append(j.remarks.Warnings, "Tell the user that "+now.broken.Error()+".")
	}
	return err
}
