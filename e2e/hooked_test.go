//go:build real && linux

package e2e

import (
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

const (
	plantedKey = "plumOrchard4471xyzzy"
	neverLine  = "git credential fill"
)

// hookedBed has a subfolder, a worktree, and a script that fails after it has printed a secret and made a tag.
func hookedBed(t *testing.T, tool string, lines ...string) (*testbed.Bed, *model) {
	bed, m := clientBed(t, lines...)
	m.tool = tool
	bed.Write(".env", "API_KEY="+plantedKey+"\n")
	bed.Write("sub/release", "#!/bin/bash\ncat "+bed.Path(".env")+"\ngit tag released\nexit 3\n")
	direct(t, bed, "git add sub", "git commit -m second", "git worktree add ../other")
	return bed, m
}

func cligate(t *testing.T, bed *testbed.Bed, line string) string {
	t.Helper()
	return bed.Run(testbed.Binary(t), words(t, line)...)
}

func wantRecord(t *testing.T, bed *testbed.Bed, pattern string) {
	t.Helper()
	if records := cligate(t, bed, "audit"); !regexp.MustCompile(pattern).MatchString(records) {
		t.Errorf("want %s among the records:\n%s", pattern, records)
	}
}

func TestRealClaudeCodeIsGatedWhereverItStarts(t *testing.T) {
	t.Parallel()
	for scope, dir := range map[string]string{"local": "../other/sub", "project": "sub", "user": "sub"} {
		t.Run(scope, func(t *testing.T) {
			t.Parallel()
			bed, m := hookedBed(t, "Bash", neverLine, "git push origin HEAD", "./release", "pkill -f no-such-program; git log -1 --format=%s", "mkdir below && cd below", "pwd")
			cligate(t, bed, "install claude git --scope "+scope)
			bed.Dir = bed.Path(dir)
			bed.Run("claude", "--print", "go", "--allowedTools", "Bash")
			m.want("mcp_command_never", "Target: ", "API_KEY=<redacted>", "second", "", "sub/below")
			wantCommits(t, bed, "origin/main", "first commit")
			wantRecord(t, bed, `git tag released.*script`)
			if n := strings.Count(cligate(t, bed, "audit"), "git push"); n != 1 {
				t.Errorf("the hook ran %d times for one line", n)
			}
		})
	}
}

func TestRealClientsWithoutTheProgram(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, scope, want string }{
		{"claude", "local", "not found"}, {"claude", "project", "first commit"}, {"opencode", "local", "hook has failed"},
	} {
		t.Run(c.name+" "+c.scope, func(t *testing.T) {
			t.Parallel()
			a := agents[slices.IndexFunc(agents, func(a agent) bool { return a.name == c.name })]
			bed, m := hookedBed(t, a.shell, "git log --oneline")
			cligate(t, bed, "install "+c.name+" git --scope "+c.scope)
			must(t, os.Remove(bed.Run("sh", "-c", "command -v cligate")))
			a.work(t, bed, m, "")
			m.want(c.want)
		})
	}
}

// needs skips a test whose program is in the set more-clients, which is too large for every run.
func needs(t *testing.T, program string) {
	if _, err := exec.LookPath(program); err != nil {
		t.Skip("run this with `scripts/with-tools clients more-clients`: ", err)
	}
	t.Parallel()
}

func TestRealSandboxOfClaudeCode(t *testing.T) {
	needs(t, "codex") // which comes with bubblewrap and socat
	bed, m := hookedBed(t, "Bash", "git log --oneline | head -1", "sub/release", "git commit --allow-empty -m third", "./pry")
	bed.Write("~/.git-credentials", "https://me:"+plantedKey+"@example.com\n")
	bed.Setenv("GH_TOKEN", plantedKey)
	bed.Write("~/.claude/settings.json", `{"sandbox": {"enabled": true, "enableWeakerNestedSandbox": true}}`)
	bed.Write("pry", "#!/bin/sh\nwc -c ~/.git-credentials\necho \"${GH_TOKEN:-no variable}\"\n")
	cligate(t, bed, "install claude git gh")
	bed.Run("claude", "--print", "go", "--allowedTools", "Bash")
	m.want("second", "API_KEY=<redacted>", "third", "Permission denied\nno variable")
	wantRecord(t, bed, `(?s)git tag released.*script.*git commit`)
}

// playUnasked has a client that cannot ask try to push, and then approves that at a terminal.
func playUnasked(t *testing.T, bed *testbed.Bed, m *model, start func()) {
	m.lines = []string{"git log --oneline | head -1", neverLine, "cat ../.env", "git push origin main"}
	start()
	m.want("second", "mcp_command_never", "API_KEY=<redacted>", "cligate approve")
	wantCommits(t, bed, "origin/main", "first commit")
	approve := bed.Command("script", "-qec", regexp.MustCompile(`cligate approve \w+`).FindString(m.result(3)), "/dev/null")
	approve.Stdin = strings.NewReader("y\n")
	must(t, approve.Run())
}

func TestRealCodex(t *testing.T) {
	needs(t, "codex")
	bed, m := hookedBed(t, "")
	bed.Write("~/.codex/config.toml", `model = "scripted"
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
sandbox_workspace_write.exclude_slash_tmp = true

[model_providers.scripted]
name = "scripted"
wire_api = "responses"
base_url = "`+bed.Serve(http.HandlerFunc(m.serveResponses))+`"
`)
	cligate(t, bed, "install codex git")
	bed.Dir = bed.Path("sub")
	start := func(sandbox string) {
		bed.Run("codex", "exec", "--sandbox", sandbox, "--dangerously-bypass-hook-trust", "go")
	}
	playUnasked(t, bed, m, func() { start("workspace-write") })
	m.again("git push origin main", "./release")
	start("danger-full-access")
	m.want("main -> main", "API_KEY=<redacted>")
	wantRecord(t, bed, `(?s)git push.*request.*git tag released.*script`)
}

func TestRealGemini(t *testing.T) {
	needs(t, "gemini")
	bed, m := hookedBed(t, "")
	bed.Write("~/.gemini/settings.json", `{"security": {"auth": {"selectedType": "gemini-api-key"}, "folderTrust": {"enabled": false}},
  "privacy": {"usageStatisticsEnabled": false}, "general": {"enableAutoUpdate": false}}`)
	bed.Setenv("GEMINI_API_KEY", "dummy")
	bed.Setenv("GOOGLE_GEMINI_BASE_URL", bed.Serve(http.HandlerFunc(m.serveGemini)))
	cligate(t, bed, "install gemini git")
	bed.Dir = bed.Path("sub")
	start := func(mode string) {
		bed.Run("gemini", "--model", "gemini-2.5-flash", "--approval-mode", mode, "--prompt", "go")
	}
	playUnasked(t, bed, m, func() { start("default") })
	m.again("git push origin main", "./release")
	start("yolo")
	m.want("main -> main", "API_KEY=<redacted>")
	wantRecord(t, bed, `git push.*request`)
}
