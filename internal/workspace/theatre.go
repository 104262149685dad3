package workspace

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/shim"
	"github.com/cligate/cligate/policy"
)

// A Theatre sets the scenes of a pack's examples: a workspace and a home of made-up files, with the pack's real facts.
// No probe that could call a server runs there.
type Theatre struct {
	Pack    *pack.Pack
	Library pack.Library // for the credential files of other packs
	Path    string       // where the programs for a scene's setup and the local probes are

	// Reply, if set, answers the other probes.
	Reply func(facts.Probe) (output string, answered bool, err error)
}

// Stage implements policy.Stage. In a scene's texts, {root} stands for the folder that holds workspace and home.
func (t Theatre) Stage(scene policy.Scene) (world policy.World, strike func(), err error) {
	root, err := os.MkdirTemp("", "cligate-example-")
	if err == nil {
		root, err = policy.EvalLinks(root)
	}
	if err != nil {
		return world, nil, err
	}
	dir, home := filepath.Join(root, "workspace"), filepath.Join(root, "home")
	fill := strings.NewReplacer("{root}", filepath.ToSlash(root)).Replace
	env := environ.Env{"HOME=" + home, "PATH=" + t.Path, "GIT_CONFIG_NOSYSTEM=1"}
	for name, values := range scene.Given {
		if name, ok := strings.CutPrefix(name, "$"); ok {
			env = env.With(name + "=" + fill(strings.Join(values, string(os.PathListSeparator))))
		}
	}
	cli := &CLI{Pack: t.Pack, Program: shim.Find(t.Pack.Name, t.Path)}
	w := newWorkspace(&pack.Catalog{Library: t.Library, Env: env}, Place{Dir: dir, Root: dir, Home: home}, Options{})
	w.CLIs, w.rehearse = []*CLI{cli}, t.Reply
	if t.Reply == nil {
		w.rehearse = func(facts.Probe) (string, bool, error) { return "", false, nil }
	}
	strike = func() {
		w.Close()
		_ = os.RemoveAll(root)
	}
	world = w.world
	world.Start = cli.withPrefixes(policy.Start{Folder: dir, Input: scene.Stdin}, scene.Prefix)
	world.Fact = func(name string, call *policy.Call) ([]string, error) {
		if values, ok := scene.Given[name]; ok {
			return values, nil
		}
		return w.Fact(cli, name, call)
	}
	err = errors.Join(os.Mkdir(dir, 0o700), os.Mkdir(home, 0o700))
	for name, text := range scene.Files {
		err = errors.Join(err, plant(world, root, name, fill(text)))
	}
	for _, line := range scene.Setup {
		if err == nil {
			err = w.setUp(cli, fill(line))
		}
	}
	if err != nil {
		strike()
	}
	return world, strike, err
}

func plant(w policy.World, root, name, text string) error {
	path := filepath.Join(w.Workspace, name)
	if rest, ok := strings.CutPrefix(name, "~/"); ok {
		path = filepath.Join(w.Home, rest)
	}
	if !strings.HasPrefix(path, root+string(filepath.Separator)) {
		return fmt.Errorf("the file %s leads out of the example's folder", name)
	}
	if runtime.GOOS == "windows" && strings.ContainsAny(name, `<>:"|?*`) {
		return fmt.Errorf("%w: no file can be named %s", policy.ErrNoStage, name)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	target, isLink := strings.CutPrefix(text, "-> ")
	if !isLink {
		return os.WriteFile(path, []byte(text), 0o600)
	}
	_ = os.Symlink(filepath.FromSlash(target), path) // some systems report success and make none
	if _, err := os.Readlink(path); err != nil {
		return fmt.Errorf("%w: it makes no symlinks", policy.ErrNoStage)
	}
	return nil
}

func (w *Workspace) setUp(cli *CLI, line string) error {
	if err := cli.Installed(); err != nil {
		return fmt.Errorf("%w: %w", policy.ErrNoStage, err)
	}
	args, _, err := policy.Split(line)
	if err != nil {
		return fmt.Errorf("setup %q: %w", line, err)
	}
	output, exit, err := w.probe(context.Background(), cli.Program, w.baseEnv(cli), facts.Probe{Dir: w.Dir, Args: args}, true)
	if err == nil && exit != 0 {
		err = fmt.Errorf("setup %q failed: %s", line, strings.TrimSpace(output))
	}
	return err
}
