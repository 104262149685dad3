package gate

import (
	"context"
	"fmt"
	"slices"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// Declared returns a CLI with its intents, conditions and collections.
// A text tool has none.
func (g *Gate) Declared(cli *workspace.CLI) *domain.CLI {
	if declared := g.current().declared[cli]; declared != nil {
		return declared
	}
	return g.forDomain(cli)
}

func (g *Gate) forDomain(cli *workspace.CLI) *domain.CLI {
	w := g.Workspace
	return &domain.CLI{
		Policy: cli.Policy, Caller: g.Caller, Cosmetic: cli.CosmeticOptions(),
		Check:  func(argv []string) (policy.Decision, error) { return w.Check(cli, argv) },
		Target: func(call *policy.Call) []string { return w.Target(cli, call) },
		Mask:   func(text string) string { return w.Redactor().String(text) },
		Fact:   func(name string, call *policy.Call) ([]string, error) { return w.Fact(cli, name, call) },
		Read: func(ctx context.Context, argv []string, asAgent bool) (string, error) {
			return g.readForDomain(ctx, append([]string{cli.Name}, argv...), asAgent)
		},
	}
}

// declare fills in what the revision's configs and a live pack declare, and reports whether its roles rest on grants.
func (g *Gate) declare(r *revision) (needsGrants bool, err error) {
	w, first := g.Workspace, g.Workspace.Catalog
	role, err := findRole(r.catalog, g.Role)
	if err != nil {
		return false, err
	}
	ceiling, err := r.catalog.System.Ceiling()
	if err != nil {
		return false, err
	}
	var all []*domain.CLI
	r.declared = map[*workspace.CLI]*domain.CLI{}
	for _, cli := range w.CLIs {
		declared := g.forDomain(cli)
		for _, config := range slices.Concat(r.catalog.Configs, w.Configs[len(first.Configs):]) {
			declared.Add(config.CLIs[cli.Name].Declarations, config.File, config.Trusted)
		}
		if r.catalog != first {
			dropped := r.catalog.System.DroppedSince(first.System, cli.Name) // they hold until a new start
			declared.Add(domain.Declarations{Conditions: dropped}, first.SystemFile(), true)
		}
		if cli.Live != nil {
			declared.Add(cli.Live.Declarations, "the runtime's schema", true)
		}
		r.declared[cli] = declared
		all = append(all, declared)
	}
	user := g.Caller.Name
	if g.Caller.Grantor {
		user = r.catalog.Person()
	}
	r.domain, err = domain.New(user, role, ceiling, all...)
	return role.NeedsGrants() || ceiling.NeedsGrants(), err
}

func findRole(catalog *pack.Catalog, name string) (*domain.Role, error) {
	if name == "" {
		return nil, nil
	}
	role, err := domain.FindRole(name, catalog.Settings().Roles)
	if err != nil || role.File != catalog.Home().File { // the system's may name a CLI that this machine lacks
		return role, err
	}
	for cli := range catalog.Home().Roles[name].CLIs { // limits under a mistyped name would never apply
		if err := catalog.Known(cli); err != nil {
			return nil, fmt.Errorf("%s:%d: role %s: %w", role.File, role.Line, name, err)
		}
	}
	return role, nil
}
