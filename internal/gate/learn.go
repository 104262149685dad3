package gate

import (
	"context"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/policy"
	"github.com/cligate/cligate/redact"
)

// Guides returns what an agent can learn about the CLIs. Pass its answers through Redactor, and its errors through Refusal.
func (g *Gate) Guides() *guides.Library { return g.guides() }

func (g *Gate) newGuides() *guides.Library {
	library := &guides.Library{}
	for _, cli := range g.CLIs {
		read := func(ctx context.Context, argv []string) (string, error) { return g.readForGuides(ctx, cli, argv) }
		source := guides.Source{
			Policy: cli.Policy, Fence: g.BuildFence, Absent: cli.installed(),
			Data: g.GuideData, Folder: cli.FS, Other: g.Library.Folder, Read: read,
			Check: func(argv []string) (policy.Decision, error) { return g.Check(cli, argv) },
			Query: func(ctx context.Context, program, input, kind string) ([]string, error) {
				return g.setting(cli).facts.Query(ctx, facts.Query{Text: program, Input: input, Kind: kind, Program: cli.Program, Read: read})
			},
			Help: func(update func(map[string]string)) map[string]string { return g.cachedHelp(cli, update) },
		}
		if g.Live != nil {
			source.Embedded, source.Twins = true, g.Live.Twins
		}
		library.Shelves = append(library.Shelves, guides.NewShelf(source))
	}
	for _, config := range g.Library.Configs {
		if m := config.Model; m != nil {
			library.Model = g.newModel(m)
		}
	}
	return library
}

func (g *Gate) newModel(m *pack.Model) *guides.Model {
	model := &guides.Model{URL: m.URL, Name: m.Name, Timeout: m.Timeout}
	if m.KeyEnv != "" {
		model.Key = g.Env.Get(m.KeyEnv)
	}
	model.Redact = func(text string) string {
		return redact.New(model.Key).WithoutLabels().String(g.memory.String(g.Redactor().String(text)))
	}
	return model
}
