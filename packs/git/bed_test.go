//go:build unix

package git_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/packs"
	"github.com/cligate/cligate/policy"
)

// A bed is a repository with two commits and an edit, and a gate on it. $P is a program that says it ran.
type bed struct {
	*testing.T
	launch.Options
	Gate *gate.Gate
}

const planted = "the planted program ran"

func newBed(t *testing.T, setup string) bed {
	t.Helper()
	root, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	b := bed{T: t, Options: launch.Options{Packs: packs.Library(), Dir: root, Env: environ.Env{
		"PATH=" + root + "/bin:" + os.Getenv("PATH"), "HOME=" + root, "P=" + root + "/planted", "GIT_CONFIG_NOSYSTEM=1",
	}}}
	b.sh(`printf '#!/bin/sh\necho ` + planted + ` >&2\necho >>"$P.log"\n' >"$P"; chmod +x "$P"
		git config --global user.name T; git config --global user.email t@example.com
		mkdir bin; git init -q repo; cd repo
		echo '* filter=x diff=x' >.gitattributes; echo 1 >a; git add .; git commit -qm one
		echo 2 >a; git commit -qam two; echo 3 >a
		` + setup)
	b.Dir += "/repo"
	b.Gate, err = b.Options.Gate("git")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Gate.Close)
	return b
}

func (b bed) sh(script string) {
	b.Helper()
	b.output(script)
}

// plainGitRunsIt fails unless the trap is real.
func (b bed) plainGitRunsIt(line string) {
	b.Helper()
	b.sh(`rm -f "$P.log"; git ` + line + ` || true; test -e "$P.log"`)
}

func (b bed) want(verdict policy.Verdict, lines ...string) {
	b.Helper()
	for _, line := range lines {
		if d, err := b.Gate.Workspace.Check(b.Gate.Workspace.CLIs[0], strings.Fields(line)); err != nil || d.Verdict != verdict {
			b.Errorf("git %s is %s %q, %v; want %s", line, d.Verdict, d.Reasons, err, verdict)
		}
	}
}

func (b bed) read(line string) string {
	b.Helper()
	result, err := b.Gate.Run(b.Context(), gate.Request{Argv: strings.Fields(line)})
	if err != nil || !result.OK {
		b.Fatalf("git %s: %+v, %v", line, result, err)
	}
	return result.Text() + result.Stderr
}

// settle waits until files are old enough for facts about them to be kept.
func settle() { time.Sleep(50 * time.Millisecond) }

func (b bed) output(script string) string {
	b.Helper()
	cmd := exec.Command("sh", "-ec", script)
	cmd.Dir, cmd.Env = b.Dir, b.Env
	out, err := cmd.CombinedOutput()
	if err != nil {
		b.Fatalf("%s: %v\n%s", script, err, out)
	}
	return string(out)
}

func (b bed) ask(line string) (gate.Request, string) {
	b.Helper()
	argv, _, _ := policy.Split(line)
	request := gate.Request{Argv: argv, CanAsk: true}
	_, err := b.Gate.Run(b.Context(), request)
	prompt, asks := errors.AsType[*gate.Prompt](err)
	if !asks {
		b.Fatalf("git %s does not ask: %v", line, err)
	}
	request.Ticket, request.Approved = prompt.Ticket, true
	return request, prompt.Message
}

func (b bed) has(text string, wants ...string) {
	b.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			b.Errorf("%q is not in:\n%s", want, text)
		}
	}
}
