package gate

import (
	"context"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// A Ruler says what the roles make of a command, or refuses it with a *refusal.Error. It tests no condition and records nothing.
type Ruler func(workspace.Command) (domain.Ruling, error)

// RulerFor checks a role, which may be "", and the ceiling against a workspace's CLIs. It needs no ledger.
func RulerFor(w *workspace.Workspace, role string) (Ruler, error) {
	g := &Gate{Options: Options{Role: role}, Workspace: w}
	if _, err := g.begin(); err != nil {
		return nil, err
	}
	return func(c workspace.Command) (domain.Ruling, error) {
		j, err := g.judge(Request{step: &step{command: c}})
		if err != nil {
			return domain.Ruling{}, err
		}
		err = g.applyRole(context.Background(), j)
		return j.ruling, err
	}, nil
}

// Lets holds a command that a shim is about to become to the roles and the conditions. It cannot ask anybody,
// so what would only ask is let through. Its error is a *refusal.Error.
func (g *Gate) Lets(ctx context.Context, argv []string) error {
	j, err := g.judge(Request{Argv: argv})
	if err != nil {
		return g.Workspace.Refusal(err)
	}
	if j.atMostPrintsSecret() {
		j.Verdict = policy.ReadOnly // a role that may read may also log in
	}
	err = g.constrain(ctx, j)
	switch {
	case err != nil:
	case j.hasRoleView():
		err = refusal.New(refusal.RoleDenied, "the role hides a part of what "+j.Name()+" prints, and a shim cannot").
			WithFix("Use the run tool for it.")
	case j.IsChange() && j.ruling.Mode == domain.Preapproved:
		err = g.authorize(ctx, j)
	}
	if err != nil {
		g.recordNotRun(j, err)
		return g.Workspace.Refusal(err)
	}
	return nil
}
