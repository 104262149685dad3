// Package gate is one agent's session: its role, approvals, kept results and records. [Open] a gate on a
// workspace and call [Gate.Run]. A call that does not run ends in a *refusal.Error, or in a *[Prompt] for the human.
//
// Read run.go first. Its steps each have a file: request, admit, authorize, execute, result, record.
package gate

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/output"
	"github.com/cligate/cligate/internal/workspace"
)

// exitPatience is how long the ledger may hold up the exit, at which other servers may be writing too.
const exitPatience = 3 * time.Second

// Options say what lets a change run.
type Options struct {
	AllowWrites bool
	NoAsk       bool
	Preapproved bool
	Role        string
	Requests    bool // a change that cannot be put in a prompt waits as a request, which the caller can approve

	Caller ledger.Person // with no name, the person at this machine
	Shared *Shared       // if the gate is one of a server's many

	Session, Client string // for the ledger; an empty session gets a random name
}

// A Gate is safe for concurrent use.
type Gate struct {
	Options
	Workspace     *workspace.Workspace
	Domain        *domain.Domain // as it was at the start
	Ledger        *ledger.Ledger // nil if it is off
	HonoursGrants bool

	revisions   revisions
	tickets     tickets
	kept        *output.Store
	turns       chan struct{} // one is held by each call under way
	guardedTurn chan struct{} // held by the one change under way that a condition is about
}

// Open checks the role and what the configs declare. Closing the gate closes the workspace, as does an error here.
func Open(w *workspace.Workspace, o Options) (*Gate, error) {
	o.Session = cmp.Or(o.Session, rand.Text()[:12])
	g := &Gate{
		Options: o, Workspace: w,
		kept: output.NewStore(), turns: make(chan struct{}, maxRunning), guardedTurn: make(chan struct{}, 1),
	}
	if err := g.open(); err != nil {
		g.Close()
		return nil, err
	}
	return g, nil
}

func (g *Gate) open() error {
	if g.AllowWrites && g.Preapproved {
		return errors.New("--allow-writes would run what no grant covers; give either it or --preapproved")
	}
	needsGrants, err := g.begin()
	if err != nil {
		return err
	}
	g.HonoursGrants = g.Preapproved || needsGrants
	if g.Shared != nil {
		g.share()
	} else if err := g.openLedger(); err != nil {
		return err
	}
	g.Workspace.Revised = g.policyOf
	return nil
}

func (g *Gate) openLedger() (err error) {
	g.Ledger, err = g.Workspace.Catalog.Ledger(g.HonoursGrants || g.Requests)
	if err == nil && g.Ledger != nil {
		g.Ledger.Warn = warn
	}
	return err
}

// begin settles who calls, and under which declarations.
func (g *Gate) begin() (needsGrants bool, err error) {
	first := &revision{catalog: g.Workspace.Catalog}
	if g.Caller.Name == "" {
		g.Caller = first.catalog.Local()
	}
	needsGrants, err = g.declare(first)
	g.Domain = first.domain
	g.revisions.seen = first.catalog.Read
	g.revisions.latest.Store(first)
	return needsGrants, err
}

func warn(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "cligate:", err)
	}
}

// Close writes the last records, stops every command and removes the kept results.
func (g *Gate) Close() {
	if g.Ledger != nil && g.Shared == nil {
		ctx, cancel := context.WithTimeout(context.Background(), exitPatience)
		defer cancel()
		warn(g.Ledger.Close(ctx))
	}
	g.Workspace.Close()
	g.kept.Close()
}
