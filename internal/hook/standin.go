package hook

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/shim"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// ShimsFor returns the folder of the hook's shim that stands for the program with this argv[0], or "".
func ShimsFor(argv0 string, env environ.Env) string {
	for _, folder := range append([]string{filepath.Dir(argv0)}, filepath.SplitList(env.Get("PATH"))...) {
		if isShims(folder) && shim.InFront(shim.Name(argv0), folder) {
			return folder
		}
	}
	return ""
}

// StandIn takes a command through the gate, and returns its exit code.
func StandIn(ctx context.Context, o launch.Options, shims string, argv []string) (int, error) {
	s, err := readSetup(shims)
	if err == nil {
		o, err = s.options(o)
	}
	if err != nil {
		return 0, err
	}
	n := noteFor(shims, o.Env)
	step := n.stepFor(argv)
	o.Session, o.Dir, o.Pins, o.Env = n.Session, n.Dir, n.Pins, o.Env.Without(callVariable)
	if place, err := workspace.Locate(n.Dir, o.Env); err == nil && n.Root != "" && place.Root != n.Root {
		o.Dir = n.Root // Codex's sandbox puts an empty .git in the folder that it works in
	}
	scripted := step == nil && n.Scripts
	isTool := slices.Contains(s.Tools, argv[0])
	if scripted && isTool {
		return 0, shim.Exec(shim.Find(argv[0], o.Env.Get("PATH")), argv[1:], o.Env)
	}
	if !scripted && (step == nil || !slices.Contains(step.Effects, policy.RunsCode)) { // what it starts is a part of it
		folders := slices.DeleteFunc(filepath.SplitList(o.Env.Get("PATH")), isShims)
		o.Env = o.Env.With("PATH=" + strings.Join(folders, string(os.PathListSeparator)))
	}
	o.Trusting = scripted && n.Dir == ""
	var clis []string
	if !isTool {
		clis = []string{argv[0]}
	}
	g, err := o.Gate(clis...)
	if err != nil {
		return 0, err
	}
	defer g.Close()
	dir, _ := os.Getwd() // the program reports a folder that is gone
	command := workspace.Command{Argv: argv, Dir: dir}
	streams := workspace.Streams{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Learnt: tellShell(o.Env)}
	if scripted {
		return g.Scripted(ctx, command, streams)
	}
	return g.Direct(ctx, command, n.Clearance, streams)
}

// noteFor returns what the hook of these shims has settled about the running line. Without a note, it counts as a script.
func noteFor(shims string, env environ.Env) note {
	if folder := env.Get(callVariable); folder != "" {
		if n, err := read[note](filepath.Join(folder, filepath.Base(shims))); err == nil {
			return n
		}
	}
	return note{Scripts: true}
}

// stepFor returns the line's own command that argv is, if any. Beside a script, one that only may be does not count:
// the script would get masks for its values.
func (n note) stepFor(argv []string) *gate.Cleared {
	for _, step := range n.Steps {
		if step.Fits(argv) && (!step.Open || step.Asked || !n.Scripts) {
			return &step
		}
	}
	return nil
}
