package gate

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// A revision is what is in force: the configs of the start, and on top of them the last good system config.
// So a change can tighten a running gate, and only a new start loosens it.
type revision struct {
	catalog  *pack.Catalog
	domain   *domain.Domain
	declared map[*workspace.CLI]*domain.CLI
	policies map[string]*policy.Policy // with the new rules

	outgrown   map[string]error // why a CLI must wait for a new start
	unrecorded error            // why every change must
	broken     error            // why the file that is there now is not in force
}

type revisions struct {
	latest atomic.Pointer[revision]

	looking sync.Mutex
	seen    pack.Stamp
}

// current looks whether the system config has changed, and returns what is in force.
func (g *Gate) current() *revision {
	r := &g.revisions
	if !r.looking.TryLock() { // to check a revision is to judge its commands, which comes back here
		return r.latest.Load()
	}
	defer r.looking.Unlock()
	if stamp := g.Workspace.Catalog.Stamp(); !stamp.Is(r.seen) {
		r.seen = stamp
		next, err := g.revise()
		if err != nil {
			kept := *r.latest.Load()
			kept.broken = fmt.Errorf("the last good system config stays in force, since the new one cannot be used: %w", err)
			next = &kept
			warn(kept.broken)
		}
		r.latest.Store(next)
	}
	return r.latest.Load()
}

func (g *Gate) policyOf(cli *workspace.CLI) *policy.Policy {
	return cmp.Or(g.current().policies[cli.Name], cli.Policy)
}

func (g *Gate) revise() (*revision, error) {
	w, first := g.Workspace, g.Workspace.Catalog
	catalog, err := first.Revised()
	if err != nil {
		return nil, err
	}
	r := &revision{catalog: catalog, policies: map[string]*policy.Policy{}, outgrown: map[string]error{}}
	layer, clis := catalog.System.Tightenings(first.System), slices.Clone(w.CLIs)
	for name := range layer.CLIs {
		if w.CLI(name) == nil && first.IsTool(name) {
			tool, err := w.Visitor(name)
			if err != nil {
				return nil, err
			}
			clis = append(clis, tool)
		}
	}
	for _, cli := range clis {
		layered, err := cli.With(layer)
		if err != nil {
			return nil, err
		}
		r.policies[cli.Name], r.outgrown[cli.Name] = layered.Policy, first.Outgrown(cli.Name, catalog)
	}
	needsGrants, err := g.declare(r)
	if err != nil {
		return nil, err
	}
	r.domain.Within(g.Domain)
	_, r.unrecorded = catalog.Ledger(needsGrants) // this opens nothing
	moved := catalog.Settings().Ledger != first.Settings().Ledger
	if moved || g.Caller.Grantor && catalog.Person() != first.Person() {
		r.unrecorded = errors.New(catalog.System.File + " now has changes recorded in another ledger, or under another name")
	}
	return r, nil
}

// admits refuses a job that this process cannot hold to the system config.
func (r *revision) admits(j *job) error {
	err := r.outgrown[j.CLI.Name]
	if err == nil && j.IsChange() {
		err = r.unrecorded
	}
	if err == nil {
		return nil
	}
	return refusal.New(refusal.RoleDenied, j.Name()+" must wait for a new start: "+err.Error()).
		WithFix("Ask the user to restart the server.")
}
