package doctor

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/install"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/internal/workspace"
)

const uncovered = "shell and file tools are not covered: "

// clients says for each one whether its own tools go through the gate, if it starts in this folder.
func clients(ctx context.Context, w *workspace.Workspace) (findings []Finding) {
	all, err := install.Find()
	if err != nil {
		return []Finding{problem("clients", err.Error(), "Run doctor in a folder that exists.")}
	}
	var absent []string
	for _, c := range all {
		again := "Run `cligate install " + c.Client + "` here, with the CLIs and flags that you want."
		_, missing := exec.LookPath(c.Client, w.Env.Get("PATH"))
		hasServer := uncovered + "there is a server in " + strings.Join(c.Servers, ", ")
		switch {
		case len(c.Hooks) > 0:
			for _, hook := range c.Hooks {
				findings = append(findings, examineHook(ctx, w, c, hook, again))
			}
		case len(c.Servers) > 0 && c.CanHook:
			findings = append(findings, warning(c.Client, hasServer+", and no hook", again))
		case len(c.Servers) > 0:
			findings = append(findings, warning(c.Client, hasServer+", and cligate has no hook for it here",
				"Turn off the agent's own terminal and file tools, or approve each use."))
		case missing == nil:
			findings = append(findings, warning(c.Client, uncovered+c.Title+" is installed, and has no gate here", again))
		default:
			absent = append(absent, c.Client)
		}
	}
	if absent != nil {
		findings = append(findings, good("clients", "not set up here: "+strings.Join(absent, ", ")))
	}
	return findings
}

func examineHook(ctx context.Context, w *workspace.Workspace, c install.Presence, hook install.Hook, again string) Finding {
	itsHook := uncovered + "the hook in " + hook.File
	if hook.Off != "" {
		return problem(c.Client, itsHook+" does not run, because "+hook.Off, "Mend that, and restart "+c.Title+".")
	} else if hook.Lacks != nil {
		return problem(c.Client, itsHook+" is missing from "+strings.Join(hook.Lacks, ", "), again)
	}
	for tool, input := range map[string]map[string]string{
		"Bash": {"command": "cligate approve doctor"},
		"Read": {"file_path": filepath.Join(w.Env.Home(), ".git-credentials")},
	} {
		if err := tryHook(ctx, w, hook.Command, tool, input); err != nil {
			return problem(c.Client, "the hook in "+hook.File+" fails: "+w.Redactor().String(err.Error()), again)
		}
	}
	return good(c.Client, "shell and file tools are covered: the hook in "+hook.File+" has refused a trial of each")
}

// tryHook hands the hook a call that it must refuse. Its notes go to a folder that is then removed.
func tryHook(ctx context.Context, w *workspace.Workspace, command, tool string, input map[string]string) error {
	state, err := os.MkdirTemp("", "cligate-doctor-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(state) }()
	event := render.JSON(struct {
		Event string            `json:"hook_event_name"`
		Dir   string            `json:"cwd"`
		Tool  string            `json:"tool_name"`
		Input map[string]string `json:"tool_input"`
	}{"PreToolUse", w.Dir, tool, input})
	var stdout, stderr strings.Builder
	ran, err := exec.Run(ctx, exec.Command{
		Path: "/bin/sh", Args: []string{"-c", command}, Env: w.Env.With("XDG_STATE_HOME=" + state).Unique(), Dir: w.Dir,
		Stdin: bytes.NewReader(event), Stdout: &stdout, Stderr: &stderr, Timeout: patience,
	})
	switch {
	case err != nil:
		return err
	case ran.ExitCode != 0:
		return fmt.Errorf("exit code %d: %s", ran.ExitCode, render.Clip(stderr.String(), 300))
	case !strings.Contains(stdout.String(), string(refusal.Never)):
		return errors.New("it let a trial call pass")
	}
	return nil
}
