package gate

import (
	"context"
	"fmt"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// Declared returns a CLI with its intents, conditions and collections.
// A text tool has none.
func (g *Gate) Declared(cli *workspace.CLI) *domain.CLI {
	if declared := g.declared[cli]; declared != nil {
		return declared
	}
	return g.forDomain(cli)
}

func (g *Gate) forDomain(cli *workspace.CLI) *domain.CLI {
	w := g.Workspace
	return &domain.CLI{
		Policy: cli.Policy, Caller: g.Caller, Cosmetic: cli.Cosmetic,
		Check:  func(argv []string) (policy.Decision, error) { return w.Check(cli, argv) },
		Target: func(call *policy.Call) []string { return w.Target(cli, call) },
		Mask:   func(text string) string { return w.Redactor().String(text) },
		Fact:   func(name string, call *policy.Call) ([]string, error) { return w.Fact(cli, name, call) },
		Read: func(ctx context.Context, argv []string, asAgent bool) (string, error) {
			return g.readForDomain(ctx, append([]string{cli.Name}, argv...), asAgent)
		},
	}
}

// declare gathers what the configs and a live pack declare.
func (g *Gate) declare() (all []*domain.CLI) {
	g.declared = map[*workspace.CLI]*domain.CLI{}
	for _, cli := range g.Workspace.CLIs {
		declared := g.forDomain(cli)
		for _, config := range g.Workspace.Configs {
			declared.Add(config.CLIs[cli.Name].Declarations, config.File, config.Trusted)
		}
		if cli.Live != nil {
			declared.Add(cli.Live.Declarations, "the runtime's schema", true)
		}
		g.declared[cli], all = declared, append(all, declared)
	}
	return all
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
