// Package launch puts the layers together for a face. Fill in [Options], and open as much as the face needs:
// a catalog, a workspace over that, or a gate over both.
package launch

import (
	"os"
	"time"

	"github.com/spf13/pflag"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/workspace"
)

// Options are the launch flags and the surroundings.
type Options struct {
	AllowWrites bool
	BuildFence  bool
	NoAsk       bool
	Preapproved bool
	Role        string
	Timeout     time.Duration // zero means the default

	Packs           pack.Library
	Dir             string      // empty means the working folder
	Env             environ.Env // nil means the process's own
	Program         string      // the one CLI's program, if it is not to be looked up
	Session, Client string      // for the ledger
	Pins            string      // if set, the folder in which pins outlive the process
	Settings        environ.Env // laid over Env, only to find the config and the ledger
	Everything      bool        // a line may use any CLI that has a pack
	Shims           bool        // this program is cligate

	// Trusting is for a person's own command, and for a script, which can write every file: the folder that it
	// happens to be in says nothing about the config.
	Trusting bool
}

func (o Options) environment() environ.Env {
	if o.Env == nil {
		o.Env = os.Environ()
	}
	return o.Env.AbsolutePath()
}

// Catalog reads the user's config, as a person's own command does.
func (o Options) Catalog() (*pack.Catalog, error) {
	return pack.Open(o.Packs, o.environment(), func(string) bool { return false })
}

// Workspace opens a workspace with the named CLIs.
func (o Options) Workspace(clis ...string) (*workspace.Workspace, error) {
	env := o.environment()
	place, err := workspace.Locate(o.Dir, env)
	if err != nil {
		return nil, err
	}
	untrusted := func(path string) bool { return !o.Trusting && place.AgentCanWrite(path) }
	catalog, err := pack.Open(o.Packs, env.With(o.Settings...), untrusted)
	if err != nil {
		return nil, err
	}
	return workspace.Open(catalog, place, workspace.Options{
		Fence: o.BuildFence, Timeout: o.Timeout, Program: o.Program, Shims: o.Shims,
		Env: env, PinFolder: o.Pins, Everything: o.Everything,
	}, clis...)
}

// Gate opens a gate for the named CLIs.
func (o Options) Gate(clis ...string) (*gate.Gate, error) {
	w, err := o.Workspace(clis...)
	if err != nil {
		return nil, err
	}
	return o.GateOn(w)
}

// GateOn is Gate for a workspace that is open already.
func (o Options) GateOn(w *workspace.Workspace) (*gate.Gate, error) {
	g, err := gate.Open(w, gate.Options{
		AllowWrites: o.AllowWrites, NoAsk: o.NoAsk, Preapproved: o.Preapproved, Role: o.Role,
		Session: o.Session, Client: o.Client,
	})
	if err != nil || ledger.HasSQLite {
		return g, err
	}
	if err := doWithoutSQLite(g); err != nil {
		g.Close()
		return nil, err
	}
	return g, nil
}

// Flags declares the launch flags, which are the only way to turn writes on.
func (o *Options) Flags(flags *pflag.FlagSet) {
	flags.BoolVar(&o.AllowWrites, "allow-writes", false, "run changes without asking")
	flags.BoolVar(&o.BuildFence, "build-fence", false, "refuse to publish, deploy or change live resources")
	flags.BoolVar(&o.NoAsk, "no-ask", false, "refuse what would ask, for unattended runs")
	flags.StringVar(&o.Role, "role", "", "keep to the role `NAME`: reader, local, or one from a config")
	flags.BoolVar(&o.Preapproved, "preapproved", false, "run the changes that a grant covers without asking")
	flags.StringVar(&o.Dir, "dir", "", "start in `FOLDER`, and not in the working folder")
	flags.DurationVar(&o.Timeout, "timeout", workspace.DefaultTimeout, "time that each command has")
}

// Args returns the launch flags that differ from their defaults, as a command line has them.
func (o Options) Args() (args []string) {
	var declared Options
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SortFlags = false
	declared.Flags(flags)
	declared = o // the flags now show o's values
	flags.VisitAll(func(f *pflag.Flag) {
		if value := f.Value.String(); value != f.DefValue {
			args = append(args, "--"+f.Name)
			if f.NoOptDefVal == "" {
				args = append(args, value)
			}
		}
	})
	return args
}
