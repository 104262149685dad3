package workspace

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/shim"
)

const maxProbeOutput = 32 << 20

func (w *Workspace) newFacts(cli *CLI, env environ.Env) *facts.Set {
	hardened := sync.OnceValue(func() environ.Env { return readEnv(cli, env) })
	return &facts.Set{
		Programs: cli.Facts, Under: cli.Under(), Env: env, Start: w.Dir, Place: w.world, TempFile: w.scratch.tempFile,
		Run: func(ctx context.Context, p facts.Probe) (string, bool, error) {
			if w.rehearse != nil && !p.Local {
				return w.rehearse(p)
			}
			program, probeEnv := cli.Program, env
			if p.Program != "" && p.Program != cli.Name {
				program = shim.Find(p.Program, w.Env.Get("PATH"))
			} else if program != "" {
				probeEnv = hardened()
			}
			if program == "" {
				return "", false, nil
			}
			// A probe is the gate's own and may fetch a token to mask, so a shim on its way must let it pass.
			out, exit, err := w.probe(ctx, program, probeEnv.Without("CLIGATE"+AgentMark, "CLIGATE"+FenceMark), p, false)
			if err == nil && exit > 1 {
				err = fmt.Errorf("a probe of %s exited with %d", cli.Name, exit)
			}
			return out, err == nil && exit == 0, err
		},
	}
}

// Probe runs the CLI with no verdict, for what cligate itself must learn from it, such as its help.
// The arguments must be cligate's own. The output, both streams in one, is redacted.
func (w *Workspace) Probe(ctx context.Context, cli *CLI, args ...string) (output string, exit int, err error) {
	if err := cli.Installed(); err != nil {
		return "", 0, err
	}
	output, exit, err = w.probe(ctx, cli.Program, readEnv(cli, w.setting(cli).pinned), facts.Probe{Dir: w.Dir, Args: args}, true)
	return w.Redactor().String(output), exit, err
}

func (w *Workspace) probe(ctx context.Context, program string, env environ.Env, p facts.Probe, withStderr bool) (string, int, error) {
	if err := w.scratch.make(); err != nil {
		return "", 0, err
	}
	c := exec.Command{Path: program, Args: p.Args, Env: env, Dir: p.Dir}
	if p.Input != "" {
		c.Stdin = strings.NewReader(p.Input)
	}
	return w.collect(ctx, c, withStderr)
}

// collect runs a probe's process, and returns its output and its exit code.
func (w *Workspace) collect(ctx context.Context, c exec.Command, withStderr bool) (string, int, error) {
	out := &bounded{max: maxProbeOutput}
	c.Stdout, c.Timeout, c.Shutdown = out, w.Timeout, w.stopping
	if withStderr {
		c.Stderr = out
	}
	result, err := exec.Run(ctx, c)
	if err == nil && (result.TimedOut || result.Interrupted || out.over) {
		err = errors.New("a probe took too long or printed too much")
	}
	return string(out.data), result.ExitCode, err
}

// bounded keeps the start of a stream, and knows whether there was more.
type bounded struct {
	data []byte
	max  int
	over bool
}

func (b *bounded) Write(p []byte) (int, error) {
	b.over = b.over || len(b.data)+len(p) > b.max
	if !b.over {
		b.data = append(b.data, p...)
	}
	return len(p), nil
}

// ProbeConfined is Probe in the sandbox of a read, for a CLI that nobody has vouched for. It may also write the start folder.
// A program that cannot even print help without writing to the home folder is run again with an empty one.
func (w *Workspace) ProbeConfined(ctx context.Context, cli *CLI, args ...string) (output string, exit int, err error) {
	if err := errors.Join(cli.Installed(), w.scratch.make()); err != nil {
		return "", 0, err
	}
	env := readEnv(cli, w.setting(cli).pinned).With("TMPDIR=" + w.scratch.dir)
	output, exit, err = w.confined(ctx, cli, env, args)
	said := func(words string) bool { return strings.Contains(strings.ToLower(output), words) }
	if err == nil && exit != 0 && slices.ContainsFunc([]string{"permission denied", "eacces"}, said) {
		home := filepath.Join(w.scratch.dir, "home")
		if err := os.MkdirAll(home, 0o700); err != nil {
			return "", 0, err
		}
		output, exit, err = w.confined(ctx, cli, env.Without("XDG_*_HOME").With("HOME="+home), args)
	}
	return w.Redactor().String(output), exit, err
}

func (w *Workspace) confined(ctx context.Context, cli *CLI, env environ.Env, args []string) (string, int, error) {
	sandbox := (&Plan{workspace: w, CLI: cli, writable: cli.Writable}).sandbox(env)
	if sandbox != nil {
		sandbox.Writable = append(sandbox.Writable, w.Dir)
	}
	return w.collect(ctx, exec.Command{Path: cli.Program, Args: args, Env: env, Dir: w.Dir, Sandbox: sandbox}, true)
}
