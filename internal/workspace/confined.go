package workspace

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/environ"
)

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
	sandbox := (&Plan{workspace: w, CLI: cli, writable: cli.Body().Writable}).sandbox(env)
	if sandbox != nil {
		sandbox.Writable = append(sandbox.Writable, w.Dir)
	}
	out := &bounded{max: maxProbeOutput}
	result, err := exec.Run(ctx, exec.Command{
		Path: cli.Program, Args: args, Env: env, Dir: w.Dir, Stdout: out, Stderr: out, Sandbox: sandbox, Timeout: w.Timeout, Shutdown: w.stopping,
	})
	if err == nil && (result.TimedOut || result.Interrupted || out.over) {
		err = errors.New("it took too long or printed too much")
	}
	return string(out.data), result.ExitCode, err
}
