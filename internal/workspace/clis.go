package workspace

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/shim"
)

// A CLI is a program behind the gate.
type CLI struct {
	*pack.Pack
	Program string // empty if it is not installed
}

// CLI returns the CLI with this name, or nil.
func (w *Workspace) CLI(name string) *CLI {
	if i := slices.IndexFunc(w.CLIs, func(c *CLI) bool { return c.Name == name }); i >= 0 {
		return w.CLIs[i]
	}
	return nil
}

// Names returns the names of the CLIs.
func (w *Workspace) Names() []string {
	names := make([]string, len(w.CLIs))
	for i, cli := range w.CLIs {
		names[i] = cli.Name
	}
	return names
}

// Installed reports the CLIs that are not on PATH.
func (w *Workspace) Installed() error {
	var missing []error
	for _, cli := range w.CLIs {
		missing = append(missing, cli.Installed())
	}
	return errors.Join(missing...)
}

// Installed reports a CLI that is not on PATH.
func (c *CLI) Installed() error {
	if c.Program == "" {
		return fmt.Errorf("%s is not installed: no absolute folder on PATH holds it", c.Name)
	}
	return nil
}

// Add takes in the CLIs that the workspace lacks. It must not be called once a command has been judged.
func (w *Workspace) Add(names ...string) error {
	for _, name := range names {
		if w.CLI(name) != nil {
			continue
		}
		cli, err := w.load(name)
		if err != nil {
			return err
		}
		w.CLIs = append(w.CLIs, cli)
		if w.Marked(FenceMark, cli.FenceEnv) { // a gate that a fenced command opens is no way round the fence
			w.Fence, w.world.Fence = true, true
		}
	}
	return nil
}

// load lays the workspace's configs over a pack, and finds its program.
func (w *Workspace) load(name string) (*CLI, error) {
	p, err := w.Catalog.Pack(name)
	if err != nil {
		return nil, err
	}
	for _, layer := range w.Configs[len(w.Catalog.Configs):] {
		if p, err = p.With(layer); err != nil {
			return nil, err
		}
	}
	if w.Program != "" && len(w.CLIs) == 0 {
		return &CLI{p, w.Program}, nil
	}
	return &CLI{p, shim.Find(name, w.Env.Get("PATH"))}, nil
}
