package workspace

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/policy"
)

// A Place is where an agent works. Its paths are absolute, with no link in them.
type Place struct {
	Dir  string // the start folder
	Root string // the top of the repository that holds it, or else Dir
	Home string // may be empty

	Named bool // the user chose Dir, and did not just happen to start there
}

// Locate finds the place of a start folder. An empty one is the working folder.
func Locate(dir string, env environ.Env) (p Place, err error) {
	if p.Dir, err = filepath.Abs(dir); err == nil {
		p.Dir, err = policy.EvalLinks(p.Dir)
	}
	if err != nil {
		return p, fmt.Errorf("cannot use the working folder: %w", err)
	}
	if home := env.Home(); filepath.IsAbs(home) {
		p.Home, _ = policy.EvalLinks(home) // a home that is not there holds nothing
	}
	p.Root, p.Named = p.Dir, dir != ""
	for at := p.Dir; !p.tooWide(at); at = filepath.Dir(at) {
		if _, err := os.Lstat(filepath.Join(at, ".git")); err == nil {
			p.Root = at
			break
		}
	}
	return p, nil
}

// tooWide reports whether a folder is the whole disk, or takes in the home folder.
func (p Place) tooWide(dir string) bool {
	return dir == filepath.Dir(dir) || p.Home != "" && policy.World{Workspace: dir}.Holds(p.Home)
}

// AgentCanWrite reports whether path is in the workspace, as it is spelled or where it leads.
func (p Place) AgentCanWrite(path string) bool {
	inside := policy.World{Workspace: p.Root}.Holds // with no home, whose hidden folders it would leave out
	return inside(path) || inside(policy.RealPath(path))
}

// readConfigs reads the workspace's own configs: those of the start folder and of each folder above it, up to the root.
func (w *Workspace) readConfigs() error {
	var own []*pack.Config
	for dir := w.Dir; ; dir = filepath.Dir(dir) {
		config, err := w.Catalog.ReadConfig(filepath.Join(dir, ".cligate.yaml"), false)
		if err != nil {
			return err
		} else if config != nil {
			own = slices.Insert(own, 0, config)
		}
		if dir == w.Root {
			w.Configs = slices.Concat(w.Catalog.Configs, own)
			return nil
		}
	}
}

// Folder returns the real path of a folder that a request names. Its error is a *refusal.Error.
func (p Place) Folder(dir string) (string, error) {
	if dir == "" {
		return p.Dir, nil
	}
	path := dir
	if !filepath.IsAbs(dir) {
		path = filepath.Clean(policy.PathFrom(p.Dir, dir))
	}
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return "", refusal.Invalid("cwd %.200q is not a folder", dir).
			WithFix("Give a folder that exists: an absolute one, or one from " + p.Dir + ".")
	}
	return policy.RealPath(path), nil
}

// Following returns the folder to work in for a client with these roots, or "" for the start folder.
func (w *Workspace) Following(roots []string) (folder string) {
	var elsewhere []string
	for _, root := range roots {
		root = policy.RealPath(root)
		switch info, err := os.Stat(root); {
		case err != nil || !info.IsDir():
		case root == filepath.Dir(root) || (policy.World{Workspace: root}).Holds(w.Dir):
			return ""
		case w.world.Holds(root):
			return root
		default:
			elsewhere = append(elsewhere, root)
		}
	}
	if len(elsewhere) == 0 || w.Named { // the user has chosen another
		return ""
	}
	return elsewhere[0]
}
