// Package gate is the one road to a process. [Open] a gate and call [Gate.Run]: it decides, asks, runs
// and redacts. A call that does not run ends in a *refusal.Error, or in a *[Prompt] for the human.
//
// Read run.go first. Its steps each have a file: request, decide, admit, authorize, execute, result, record.
package gate

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/output"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/policy"
	"github.com/cligate/cligate/redact"
)

// A Gate guards some CLIs. It is safe for concurrent use.
type Gate struct {
	Options
	CLIs    []*CLI
	Library pack.Library
	Domain  *domain.Domain
	Ledger  *ledger.Ledger // nil if it is off

	honoursGrants bool
	guardedTurn   chan struct{} // held by the one change under way that a condition is about

	world    policy.World
	scratch  *scratch
	shims    shims
	pinned   atomic.Pointer[pinning]
	renewing sync.Mutex // or of two switches at once, one would be lost
	warmed   sync.Once
	secrets  secrets
	memory   *redact.Memory // every value that has been masked
	tickets  tickets
	kept     *output.Store
	turns    chan struct{} // one is held by each call under way
	stopping chan struct{}
	stop     func()
	guides   func() *guides.Library
	rehearse func(facts.Probe) (string, bool, error) // in a scene, answers for the probes that need a server
}

// Open reads the config and the packs of the named CLIs. It starts no process. Close the gate after use.
func Open(o Options, names ...string) (*Gate, error) {
	if o.Timeout < 0 {
		return nil, errors.New("the timeout must be above zero")
	}
	if o.Env == nil {
		o.Env = os.Environ()
	}
	dir, err := filepath.Abs(o.Dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the working folder: %w", err)
	}
	o.Dir = dir
	o.Env = o.Env.AbsolutePath()
	o.Timeout = cmp.Or(o.Timeout, DefaultTimeout)
	g := &Gate{
		Options:     o,
		world:       policy.World{Workspace: dir, Fence: o.BuildFence},
		memory:      redact.NewMemory(),
		scratch:     newScratch(),
		kept:        output.NewStore(),
		turns:       make(chan struct{}, maxRunning),
		guardedTurn: make(chan struct{}, 1),
		stopping:    make(chan struct{}),
	}
	g.world.SecretName, g.world.CredentialFile = redact.PlainlySecret, g.credentialFiles()
	g.guides = sync.OnceValue(g.newGuides)
	g.stop = sync.OnceFunc(func() { close(g.stopping) })
	if home := o.Env.Home(); filepath.IsAbs(home) {
		g.world.Home, _ = filepath.EvalSymlinks(home) // a home that is not there holds nothing
	}
	if err := g.readConfigs(); err != nil {
		return nil, err
	}
	if err := g.loadCLIs(names); err != nil {
		return nil, err
	}
	for _, cli := range g.CLIs {
		if g.marked(fenceMark, cli.FenceEnv) { // a gate that a fenced command opens is no way round the fence
			g.BuildFence, g.world.Fence = true, true
		}
	}
	g.pinned.Store(g.newPinning())
	if err := g.openDomain(); err != nil {
		g.Close()
		return nil, err
	}
	return g, nil
}

// Stop stops every running command, and lets no other start.
func (g *Gate) Stop() { g.stop() }

// Close stops the gate and removes its files.
func (g *Gate) Close() {
	g.closeLedger()
	g.Stop()
	g.kept.Close()
	g.scratch.remove()
	g.shims.remove()
}
