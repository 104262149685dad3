// Package workspace is where commands are judged and run: a folder and an environment, with their pins, facts and
// known secrets. [Open] one, and call [Workspace.Judge]. The [Plan] that comes back holds all that running needs.
//
// It knows nothing of who asks. Whether a plan may run is for the gate to say.
package workspace

import (
	"cmp"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/policy"
	"github.com/cligate/cligate/redact"
)

// DefaultTimeout is how long a command may take.
const DefaultTimeout = 5 * time.Minute

// Options say how commands are run.
type Options struct {
	Fence      bool
	Timeout    time.Duration // zero means DefaultTimeout
	Program    string        // the one CLI's program, if it is not to be looked up
	Env        environ.Env   // nil means the catalog's
	PinFolder  string        // if set, pins are kept there, and outlive the process
	Unpinned   bool          // no target is held still, for a workspace that only masks
	Everything bool          // a line may use any CLI that has a pack, and not only these and the text tools
	Shims      bool          // this program is cligate, which can stand in for other CLIs under the fence
	Guest      *Guest        // if set, the machine is a shared server
}

// A Workspace is safe for concurrent use.
type Workspace struct {
	Options
	Place
	Catalog *pack.Catalog
	CLIs    []*CLI
	Configs []*pack.Config // the catalog's, and then its own

	// Revised, if set, gives the policy to judge a CLI by, when a config has changed since the start.
	Revised func(*CLI) *policy.Policy

	world    policy.World
	visitors visitors
	scratch  *scratch
	shims    shims
	pinned   atomic.Pointer[pinning]
	renewing sync.Mutex // or of two switches at once, one would be lost
	secrets  secrets
	memory   *redact.Memory // every value that has been masked
	stopping chan struct{}
	stop     func()
	rehearse func(facts.Probe) (string, bool, error) // in a scene, answers for the probes that need a server
}

// Open lays the place's own config over the packs of the named CLIs. It starts no process. Close it after use.
func Open(catalog *pack.Catalog, place Place, o Options, names ...string) (*Workspace, error) {
	if o.Timeout < 0 {
		return nil, errors.New("the timeout must be above zero")
	}
	w := newWorkspace(catalog, place, o)
	if err := w.readConfigs(); err != nil {
		return nil, err
	}
	return w, w.Add(names...)
}

func newWorkspace(catalog *pack.Catalog, place Place, o Options) *Workspace {
	o.Timeout = cmp.Or(o.Timeout, DefaultTimeout)
	if o.Env == nil {
		o.Env = catalog.Env
	}
	w := &Workspace{
		Options: o, Place: place, Catalog: catalog,
		memory: redact.NewMemory(), scratch: newScratch(), stopping: make(chan struct{}),
	}
	w.world = policy.World{
		Workspace: w.Root, Home: w.Home, Annexes: w.annexes, Start: policy.Start{Folder: w.Dir},
		Fence: o.Fence, SecretName: redact.PlainlySecret, CredentialFile: w.credentialFiles(),
	}
	w.stop = sync.OnceFunc(func() { close(w.stopping) })
	w.pinned.Store(w.newPinning())
	return w
}

// Stop stops every running command, and lets no other start.
func (w *Workspace) Stop() { w.stop() }

// Stopping is closed by Stop.
func (w *Workspace) Stopping() <-chan struct{} { return w.stopping }

// Close stops the workspace and removes its temporary files.
func (w *Workspace) Close() {
	w.Stop()
	w.scratch.remove()
	w.shims.remove()
}
