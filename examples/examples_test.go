//go:build real && unix

package examples

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/creack/pty"

	"github.com/cligate/cligate/internal/testbed"
)

func newBed(t *testing.T) *testbed.Bed {
	bed := testbed.New(t)
	programs := filepath.Join(bed.Root, "bin")
	must(t, os.Mkdir(programs, 0o700))
	must(t, os.Symlink(testbed.Binary(t), filepath.Join(programs, "cligate")))
	bed.Setenv("PATH", programs+":"+bed.Getenv("PATH"))
	return bed
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func here(t *testing.T, file string) string {
	path, err := filepath.Abs(file)
	must(t, err)
	return path
}

func inOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		_, rest, found = strings.Cut(rest, part)
		if !found {
			t.Fatalf("%q is missing, or out of order, in:\n%s", part, text)
		}
	}
}

func TestRealThreeActs(t *testing.T) {
	bed := newBed(t)
	api := bed.Cluster()
	demo := bed.Command(here(t, "three-acts/demo.sh"))
	terminal, err := pty.Start(demo)
	must(t, err)
	_, err = terminal.WriteString("y\n")
	must(t, err)
	output, _ := io.ReadAll(terminal) // on Linux a terminal ends with an error
	t.Log(string(output))
	must(t, demo.Wait())
	inOrder(t, string(output),
		"Act 1", `"code":"preapproval_denied"`, "cligate grant kubectl scale", `"reason":"no_preapproval"`,
		"Act 2", "--replicas 5", "Granted",
		"Act 3", `"reason":"amount_exceeded"`, `"value":50,"limit":5`, `"max":{"--replicas":5}`, `{"ok":true`,
		"replicas: 5\r", "requested", "refused", "granted", "refused", "started", "finished", "ok: 6 records")
	scalings := slices.DeleteFunc(api.Take(), func(r testbed.Request) bool { return r.Method != http.MethodPatch })
	if len(scalings) != 1 {
		t.Errorf("the cluster was told to scale %d times: %v", len(scalings), scalings)
	}
}

func TestRealCIAgent(t *testing.T) {
	bed := newBed(t)
	origin, github := bed.Repository(), bed.GitHub()
	var opened []string
	github.Handle("POST /graphql", func(w http.ResponseWriter, r *http.Request) {
		reply := `{"repository":{"id":"R","name":"app","owner":{"login":"acme"},` +
			`"defaultBranchRef":{"name":"main"},"viewerPermission":"WRITE"}}`
		if body, _ := io.ReadAll(r.Body); strings.Contains(string(body), "createPullRequest") {
			opened = append(opened, string(body))
			reply = `{"createPullRequest":{"pullRequest":{"id":"P","url":"https://github.com/acme/app/pull/1"}}}`
		}
		_, _ = io.WriteString(w, `{"data":`+reply+`}`)
	})
	bed.Write("~/.config/cligate/config.yaml", bed.Read(here(t, "ci-agent/config.yaml")))
	main := bed.Run("git", "rev-parse", "main")
	bed.Write("README.md", "Better.\n")

	inOrder(t, bed.Run(here(t, "ci-agent/job.sh"), "readme"),
		"acme/app/pull/1", "git push --set-upstream origin bot/readme  on branch=bot/readme", "[role]", "gh pr create")
	if len(opened) != 1 || !strings.Contains(opened[0], `"headRefName":"bot/readme"`) {
		t.Errorf("pull requests: %q", opened)
	}

	github.Take()
	refused := func(code, line string) {
		t.Helper()
		output, _ := bed.Command(testbed.Binary(t), strings.Fields("run --no-ask --role ci "+line)...).Output()
		if !strings.Contains(string(output), `"code":"`+code+`"`) {
			t.Errorf("%s: want %s, got %s", line, code, output)
		}
	}
	for _, line := range []string{
		"git push", "git push origin", "git push origin main", "git push origin HEAD:main", "git push origin bot/readme:main",
		"git push origin bot/readme main", "git push origin +bot/readme",
		"git push --force origin bot/readme", "git push --tags origin bot/readme",
		"git push --delete origin bot/readme", "git push ../other bot/readme", "git -c push.default=upstream push origin bot/readme",
		"git config push.default upstream", "git reset --hard main", "gh pr merge 1",
		"gh pr create --head main --fill", "gh api -X DELETE repos/acme/app",
	} {
		refused("role_denied", line)
	}
	refused("role_denied", "gh pr create --fill")
	bed.Run("git", "symbolic-ref", "refs/heads/bot/link", "refs/heads/main")
	refused("condition_failed", "git push origin bot/link")
	bed.Run("git", "config", "remote.origin.push", "refs/heads/bot/readme:refs/heads/main")
	refused("role_denied", "git push origin bot/readme")

	want := bed.Run("git", "rev-parse", "bot/readme") + " refs/heads/bot/readme\n" + main + " refs/heads/main"
	if got := bed.Run("git", "-C", origin, "show-ref"); got != want || len(github.Take()) > 0 {
		t.Errorf("origin has\n%s\nwant\n%s\nand GitHub must have heard nothing more", got, want)
	}
}
