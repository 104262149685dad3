// Package briefing is what an agent is told about a gate: the instructions, the guides and the resources.
// Make a [Briefing] with [New].
package briefing

import (
	"context"
	"strings"
	"sync"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/learn"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
	"github.com/cligate/cligate/redact"
)

// A Briefing is safe for concurrent use.
type Briefing struct {
	// Guides reads nothing before it is called. Pass its answers through the workspace's Redactor, and its errors through Refusal.
	Guides func() *learn.Library

	gate      *gate.Gate
	workspace *workspace.Workspace
}

// New returns the briefing for a gate.
func New(g *gate.Gate) *Briefing {
	b := &Briefing{gate: g, workspace: g.Workspace}
	b.Guides = sync.OnceValue(b.newGuides)
	return b
}

func (b *Briefing) newGuides() *learn.Library {
	library := &learn.Library{Model: b.newModel()}
	for _, cli := range b.workspace.CLIs {
		library.Shelves = append(library.Shelves, b.newShelf(cli))
	}
	return library
}

func (b *Briefing) newShelf(cli *workspace.CLI) *learn.Shelf {
	w := b.workspace
	read := func(ctx context.Context, argv []string) (string, error) {
		return b.gate.Read(ctx, append([]string{cli.Name}, argv...))
	}
	source := learn.Source{
		Policy: cli.Policy, Fence: w.Fence, Absent: cli.Installed(), Folder: cli.FS, Other: w.Catalog.Folder, Read: read,
		Check: func(argv []string) (policy.Decision, error) { return w.Check(cli, argv) },
		Refuses: func(d policy.Decision) bool {
			_, err := b.gate.Domain.Rule(domain.Call{Decision: d, CLI: b.gate.Declared(cli)})
			return err != nil
		},
		Query: func(ctx context.Context, program, input, kind string) ([]string, error) {
			return w.Facts(cli).Query(ctx, facts.Query{Text: program, Input: input, Kind: kind, Program: cli.Program, Read: read})
		},
		Help:      func(update func(map[string]string)) map[string]string { return b.cachedHelp(cli, update) },
		IndexFile: func() string { return b.indexFile(cli) },
	}
	if live := cli.Live; live != nil {
		source.Data, source.Added, source.Embedded = live.Data, live.Added, live.Run == nil
	}
	return learn.NewShelf(source)
}

func (b *Briefing) newModel() *learn.Model {
	w := b.workspace
	m := w.Catalog.Settings().Model
	if m == nil {
		return nil
	}
	model := &learn.Model{URL: m.URL, Name: m.Name, Timeout: m.Timeout}
	if m.KeyEnv != "" {
		model.Key = w.Env.Get(m.KeyEnv)
	}
	model.Redact = func(text string) string {
		return redact.New(model.Key).WithoutLabels().String(w.Remembered(w.Redactor().String(text)))
	}
	return model
}

// Run is the gate's. It tells the guides how the command ended, and adds what they know about a failure.
func (b *Briefing) Run(ctx context.Context, request gate.Request) (*gate.Result, error) {
	r, err := b.gate.Run(ctx, request)
	if err != nil || r.Plan == nil {
		return r, err
	}
	said := r.Stderr
	if strings.TrimSpace(said) == "" && r.Plan.IsChange() { // what a read prints is data, whatever it looks like
		said = r.Text()
	}
	r.AddHint(b.Guides().Shelf(r.Plan.CLI.Name).Ran(r.Plan.Argv, r.Plan.Call.Command.Path, r.OK, said))
	return r, nil
}

// Lint returns what is wrong with a pack's guide data.
func Lint(library pack.Library, p *pack.Pack) []error {
	return learn.NewShelf(learn.Source{Policy: p.Policy, Folder: p.FS, Other: library.Folder}).Lint(facts.LintQuery)
}

// For returns the briefing for another gate with the same CLIs. It shares b's guides and their index.
func (b *Briefing) For(g *gate.Gate) *Briefing {
	other := New(g)
	other.Guides = sync.OnceValue(func() *learn.Library {
		library := other.newGuides()
		for i, shelf := range library.Shelves {
			library.Shelves[i] = b.Guides().Shelves[i].For(shelf.Source)
		}
		return library
	})
	return other
}
