//go:build real && linux

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/cligate/cligate/internal/testbed"
)

// clientBed is a git repository with a staged file, cligate on PATH, and a scripted model in place of the real one.
func clientBed(t *testing.T, lines ...string) (*testbed.Bed, *model) {
	bed, m := testbed.New(t), newModel(t, lines...)
	bed.Repository()
	bed.Write("new.txt", "new\n")
	bed.Run("git", "add", "new.txt")
	programs := t.TempDir()
	must(t, os.Symlink(testbed.Binary(t), filepath.Join(programs, "cligate")))
	bed.Setenv("PATH", programs+":"+bed.Getenv("PATH"))
	bed.Setenv("ANTHROPIC_BASE_URL", bed.Serve(m))
	bed.Setenv("ANTHROPIC_API_KEY", "dummy")
	bed.Setenv("CLAUDE_CODE_TMPDIR", bed.Getenv("TMPDIR"))
	for _, name := range strings.Fields(`DO_NOT_TRACK DISABLE_TELEMETRY DISABLE_ERROR_REPORTING DISABLE_AUTOUPDATER
		CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL OPENCODE_DISABLE_AUTOUPDATE
		OPENCODE_DISABLE_MODELS_FETCH OPENCODE_DISABLE_DEFAULT_PLUGINS OPENCODE_DISABLE_LSP_DOWNLOAD OPENCODE_DISABLE_SHARE npm_config_offline`) {
		bed.Setenv(name, "1")
	}
	// Every OpenCode would start its service on the same port.
	_, port, _ := strings.Cut(bed.FreeAddress(), ":")
	bed.Write("~/.config/opencode/service.json", `{"port": `+port+`}`)
	return bed, m
}

func wantCommits(t *testing.T, bed *testbed.Bed, ref, subjects string) {
	t.Helper()
	if got := bed.Run("git", "log", "--format=%s", ref); got != subjects {
		t.Errorf("%s has the commits %q, want %q", ref, got, subjects)
	}
}

func TestRealClaudeCode(t *testing.T) {
	t.Parallel()
	for name, register := range map[string]func(*testbed.Bed){
		"mcp add": func(bed *testbed.Bed) { bed.Run("claude", "mcp", "add", "git", "--", "cligate", "mcp", "git") },
		"install": func(bed *testbed.Bed) { bed.Run(testbed.Binary(t), "install", "claude", "git") },
		"mcp add with a shim": func(bed *testbed.Bed) {
			shim(t, bed, "git")
			bed.Run("claude", "mcp", "add", "git", "--", "git", "mcp")
		},
		".mcp.json with a shim": func(bed *testbed.Bed) {
			shim(t, bed, "git")
			bed.Write(".mcp.json", `{"mcpServers": {"git": {"command": "git", "args": ["mcp"]}}}`)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			bed, m := clientBed(t, "log", "commit -m unwanted", "commit -m wanted", "credential fill")
			register(bed)
			// A hook stands in for the person: it notes each prompt, and approves one of them.
			person := bed.Write("~/person", `#!/bin/sh
prompt=$(cat)
printf '%s\n' "$prompt" >>~/prompts
case $prompt in *"-m wanted"*) approve=true ;; *) approve=false ;; esac
echo '{"hookSpecificOutput": {"hookEventName": "Elicitation", "action": "accept", "content": {"approve": '$approve'}}}'
`)
			bed.Write("~/.claude/settings.json", `{"hooks": {"Elicitation": [{"matcher": "git", "hooks": [{"type": "command", "command": "`+person+`"}]}]}}`)
			bed.Run("claude", "--print", "go", "--allowedTools", "mcp__git")
			m.want("first commit", "mcp_confirmation_declined", `"ok":true`, "mcp_command_never")
			wantCommits(t, bed, "main", "wanted\nfirst commit")
			if prompts := bed.Read("~/prompts"); strings.Count(prompts, "\n") != 2 || strings.Count(prompts, "git commit -m") != 2 {
				t.Errorf("want a prompt for each commit and no other, got %s", prompts)
			}
		})
	}
}

// Claude Code shows four lines of a prompt at most, cuts them at the edge, and offers no way to see the rest.
func TestRealClaudeCodeDialog(t *testing.T) {
	t.Parallel()
	for _, columns := range []string{"80", "100"} {
		t.Run(columns, func(t *testing.T) {
			t.Parallel()
			var paths []string
			for i := range 30 {
				paths = append(paths, fmt.Sprintf("services/billing/report-%d.csv", i))
			}
			steps := []struct {
				line    string
				visible []string
			}{
				{"push origin main --force", []string{"git push origin main --force", "CANNOT BE UNDONE", "branch=main"}},
				{"push origin " + strings.Repeat("main:refs/heads/release ", 3) + "--force", []string{"git push origin main:", "release --force", "CANNOT BE UNDONE", "branch=main"}},
				{"clean " + strings.Join(paths, " ") + " --force", []string{"LONG COMMAND", "git clean", "--force", "Can be undone", "branch=main", "changes local state"}},
				{"reset --hard", []string{"git reset --hard", "Can be undone", "Discards uncommitted changes in 1 file: new.txt"}},
				{"commit -m wanted", []string{"git commit -m wanted", "branch=main", "changes local state"}},
			}
			var lines []string
			for _, step := range steps {
				lines = append(lines, step.line)
			}
			bed, m := clientBed(t, lines...)
			bed.Setenv("TERM", "xterm-256color")
			bed.Write("~/.claude.json", `{"hasCompletedOnboarding": true, "customApiKeyResponses": {"approved": ["dummy"]}, "projects": {"`+bed.Dir+`": {"hasTrustDialogAccepted": true}}}`)
			bed.Run("claude", "mcp", "add", "git", "--", "cligate", "mcp", "git")
			socket := filepath.Join(bed.Getenv("TMPDIR"), "tmux")
			tmux := func(args ...string) string { return bed.Run("tmux", append([]string{"-u", "-S", socket}, args...)...) }
			tmux("new-session", "-d", "-x", columns, "-y", "50", "claude --permission-mode default --allowedTools mcp__git")
			defer tmux("kill-server")
			defer func() {
				if t.Failed() {
					t.Log(tmux("capture-pane", "-p"))
				}
			}()

			// It takes a request before the server has connected, so the first may find no tool.
			bed.Await("the input line", func() bool { return strings.Contains(tmux("capture-pane", "-p"), "for shortcuts") })
			bed.Await("the first call", func() (called bool) {
				before, _ := m.progress()
				tmux("send-keys", "go")
				bed.Await("the echo", func() bool { return strings.Count(tmux("capture-pane", "-p"), "go\n") > before })
				tmux("send-keys", "Enter")
				bed.Await("the model's turn", func() bool {
					var turns int
					turns, called = m.progress()
					return turns > before
				})
				return called
			})
			for i, step := range steps {
				var dialog string
				bed.Await("the dialog", func() bool {
					_, dialog, _ = strings.Cut(tmux("capture-pane", "-p"), "requests your input")
					return strings.Contains(dialog, "Decline") && strings.Contains(dialog, "git "+step.line[:5])
				})
				t.Log(dialog)
				for _, text := range step.visible {
					if !strings.Contains(strings.Join(strings.Fields(dialog), " "), text) {
						t.Errorf("%q cannot be seen in:%s", text, dialog)
					}
				}
				if i == len(steps)-1 {
					tmux("send-keys", "Space")
				}
				// Enter alone, however often, must not approve.
				bed.Await("the answer", func() bool {
					if m.result(i) == "" {
						tmux("send-keys", "Enter")
						time.Sleep(time.Second)
					}
					return m.result(i) != ""
				})
			}
			m.want("mcp_confirmation_declined", "mcp_confirmation_declined", "mcp_confirmation_declined", "mcp_confirmation_declined", `"ok":true`)
			wantCommits(t, bed, "main", "wanted\nfirst commit")
		})
	}
}

func TestRealClaudeCodeWithNoHookObeysTheShellRule(t *testing.T) {
	t.Parallel()
	bed, m := clientBed(t, "git commit -m unwanted", "cat README.md")
	m.tool = "Bash"
	bed.Run(testbed.Binary(t), "install", "claude", "git", "--no-hook")
	bed.Run("claude", "--print", "go", "--allowedTools", "Bash")
	m.want("has been denied", "hello")
	wantCommits(t, bed, "main", "first commit")
}

// openCodeModel is the part of OpenCode's config that names the scripted model.
func openCodeModel(bed *testbed.Bed) string {
	return `"model": "scripted/model", "provider": {"scripted": {
		"npm": "@ai-sdk/anthropic",
		"options": {"baseURL": "` + bed.Getenv("ANTHROPIC_BASE_URL") + `/v1", "apiKey": "dummy"},
		"models": {"model": {"tool_call": true, "limit": {"context": 1000000, "output": 8000}}}}}`
}

func runOpenCode(t *testing.T, bed *testbed.Bed) {
	// It connects to servers in a service of its own, which the first command starts.
	defer bed.Run("opencode", "service", "stop")
	bed.Await("the server to connect", func() bool {
		out := bed.Run("opencode", "mcp", "list")
		if strings.Contains(out, "failed") {
			t.Fatal(out)
		}
		return strings.Contains(out, "connected")
	})
	bed.Run("opencode", "run", "go")
}

func TestRealOpenCodeCommitsAndCannotPush(t *testing.T) {
	t.Parallel()
	for name, register := range map[string]func(bed *testbed.Bed, model string){
		"install": func(bed *testbed.Bed, model string) {
			bed.Write("opencode.json", "{"+model+"}")
			bed.Run(testbed.Binary(t), "install", "opencode", "git", "--allow-writes", "--build-fence")
		},
		"opencode.jsonc with a shim": func(bed *testbed.Bed, model string) {
			shim(t, bed, "git")
			bed.Write("opencode.jsonc", "{"+model+`, "mcp": {"servers": {"git": {"type": "local",
				"command": ["git", "mcp", "--allow-writes", "--build-fence"], "codemode": false, "timeout": {"execution": 330000}}}}}`)
		},
	} {
		t.Run(name, func(t *testing.T) {
			bed, m := clientBed(t, "commit -m wanted", "push origin main")
			register(bed, openCodeModel(bed))
			runOpenCode(t, bed)
			m.want(`"ok":true`, "mcp_command_build_fenced")
			wantCommits(t, bed, "main", "wanted\nfirst commit")
			wantCommits(t, bed, "origin/main", "first commit")
		})
	}
}

func TestRealInspectorAcceptsTheSchemas(t *testing.T) {
	t.Parallel()
	bed, _ := clientBed(t)
	for _, clis := range []string{"git", "git kubectl"} {
		for _, era := range []string{"legacy", "modern"} {
			out, err := bed.Command("mcp-inspector", words(t, "--cli cligate mcp "+clis+" --method tools/list --strict --protocol-era "+era)...).CombinedOutput()
			// Its findings, warnings too, come after the list.
			if err != nil || !json.Valid(out) || !strings.Contains(string(out), `"name": "run"`) {
				t.Errorf("%s, %s: %v\n%s", clis, era, err, out)
			}
		}
	}
}
