//go:build unix

package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/cligate/cligate/policy"
)

const (
	plantedToken    = "planted-4f9a1c7e22b8"
	plantedPassword = "plum-Orchard-4471"
)

// A hooked client calls the hook and runs lines as Claude Code does.
type hooked struct {
	*client
	args    []string // after `hook`
	prelude string   // empty until the session has started
}

type hookAnswer struct {
	Decision string `json:"permissionDecision"`
	Reason   string `json:"permissionDecisionReason"`
	Input    struct {
		Command string
		Timeout int
	} `json:"updatedInput"`
	Output json.RawMessage `json:"updatedToolOutput"`
}

func newHooked(t *testing.T, config string, args ...string) *hooked {
	h := &hooked{client: newShop(t, config), args: args}
	h.write(".env", "PORT=8080\nDB_PASSWORD="+plantedPassword+"\n")
	h.write("sub/notes.txt", "one\ntwo\n")
	h.write(h.home+"/.aws/credentials", "[default]\naws_secret_access_key = wJalrXUtnFEMIqK7MDENGbPxRfiCYzzPLANTEDKEY\n")
	h.bash("git init -q -b main && git add sub && git commit -qm first")
	return h
}

func (h *hooked) call(event object) (stdout string, err error) {
	event["session_id"], event["cwd"] = "s1", h.dir
	text, _ := json.Marshal(event)
	cmd := h.command(append([]string{"hook"}, h.args...)...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(text), os.Stderr
	out, err := cmd.Output()
	return string(out), err
}

func (h *hooked) event(event object) hookAnswer {
	h.t.Helper()
	out, err := h.call(event)
	h.must(err)
	return parse[struct{ HookSpecificOutput hookAnswer }](h.t, []byte(cmp.Or(out, "{}"))).HookSpecificOutput
}

func (h *hooked) startSession() *hooked {
	h.prelude = filepath.Join(h.home, "prelude")
	h.env = append(h.env, "CLAUDE_ENV_FILE="+h.prelude)
	h.event(object{"hook_event_name": "SessionStart"})
	return h
}

func (h *hooked) before(tool string, input object) hookAnswer {
	h.t.Helper()
	return h.event(object{"hook_event_name": "PreToolUse", "tool_name": tool, "tool_input": input})
}

func (h *hooked) judge(line string) hookAnswer {
	h.t.Helper()
	return h.before("Bash", object{"command": line, "timeout": 7})
}

type shellResult struct {
	stdout, stderr, dir string
	exit                int
}

func (h *hooked) bash(text string) shellResult {
	h.t.Helper()
	var stdout, stderr strings.Builder
	cmd := exec.Command("bash", "-c", text)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = h.dir, h.env, &stdout, &stderr
	_ = cmd.Run() // the state tells
	return shellResult{stdout: stdout.String(), stderr: stderr.String(), exit: cmd.ProcessState.ExitCode()}
}

func (h *hooked) unhooked(line string) shellResult {
	h.t.Helper()
	ended := filepath.Join(h.home, "cwd")
	text := "eval " + policy.Quote(line) + " </dev/null && pwd -P >|" + ended
	if h.prelude != "" {
		text = "alias shop=false && . " + h.prelude + " && " + text
	}
	r := h.bash(text)
	dir, _ := os.ReadFile(ended)
	r.dir = strings.TrimSpace(string(dir))
	return r
}

// does runs a line as a user who says yes to all, after checking what the hook has said.
func (h *hooked) does(line, decision string) shellResult {
	h.t.Helper()
	a := h.judge(line)
	if a.Decision != decision {
		h.t.Fatalf("%s: the hook says %+v, want %q", line, a, decision)
	}
	return h.unhooked(cmp.Or(a.Input.Command, line))
}

func bothWays(t *testing.T, test func(t *testing.T, h *hooked)) {
	t.Run("wrapped", func(t *testing.T) { t.Parallel(); test(t, newHooked(t, "", "claude").startSession()) })
	t.Run("rewritten", func(t *testing.T) { t.Parallel(); test(t, newHooked(t, "", "claude")) })
}

func TestWhatTheHookSays(t *testing.T) {
	t.Parallel()
	h := newHooked(t, "clis: {git: {rules: [{commands: [tag], effect: ask, why: tags start a release}]}}", "claude", "git", "shop")
	for decision, lines := range map[string][]string{
		"allow": {
			"git status", "git log --oneline | head -3", "cd sub && ls && git diff", "shop list | jq .items", "cat .env", "echo hi",
			"/usr/bin/git status",
		},
		"": {
			"git add -A && git commit -m x", "git checkout -b topic", "shop tidy", "make deploy", "npm test && git status",
			"rm sub/notes.txt",
			"kubectl delete pod web", "echo x > out.txt", "cat ~/.config/cligate/config.yaml", "git add .claude/settings.json",
			"cligate check git push",
			"cligate audit", "ssh -i ~/.ssh/id_rsa host", "rm -rf .", "bash -lc 'git status'", "unset CLIGATE_CALL; git status", "if (",
			"f() { git status; }; f",
			"echo '<redacted>' > new.txt", "echo '# <redacted>' >> .env",
		},
		"ask": {
			"git push", "git status && shop add x", "git reset --hard", "shop list --server other", "git frobnicate", "git tag v1",
			"/usr/bin/git push",
			"bash -c 'git push'", "env shop drop web", "make && git push", "for x in a b; do shop drop $x; done",
			"echo $(shop drop web)", "git push (",
			"sudo git status", "env -i git status", "g\\it pu''sh", "echo web | xargs shop drop",
		},
		"deny": {
			"shop key", "git credential fill", "cat ~/.aws/credentials", "ls && grep -h . ~/.aws/credentials",
			"cp ~/.aws/credentials x", "env", "echo $SHOP_TOKEN",
			"echo 'roles: {}' > ~/.config/cligate/config.yaml", "rm .cligate.yaml", "rm -rf ~/.config", "rm -r .claude",
			"sed -i s/a/b/ .claude/settings.local.json",
			"sqlite3 ~/.local/state/cligate/ledger.db .dump", `python3 -c "open('$HOME/.config/cligate/config.yaml','w')"`,
			"cligate approve abc",
			"cligate grant shop add", "cligate run --allow-writes shop add x", "cligate uninstall claude git",
			"script -qc x; cligate audit prune --before 1d",
			"CLIGATE_CALL= git status", "cligate shell /tmp/x 'git push'", "cat > .env <<E\nDB_PASSWORD=<redacted>\nE",
			"shop add --body '<redacted>'",
		},
	} {
		for _, line := range lines {
			if a := h.judge(line); a.Decision != decision || (a.Reason == "") != (decision == "allow" || decision == "") ||
				decision == "" && a.Input.Command != "" {
				t.Errorf("%s: got %+v, want %q", line, a, decision)
			}
		}
	}
	contains(t, h.judge("shop drop web --zone=west").Reason, "shop drop web", "zone=west", "CANNOT BE UNDONE")
	contains(t, h.judge("shop key").Reason, "mcp_command_never", "Do without.")
	equal(t, "the other arguments", h.judge("git status").Input.Timeout, 7)
	equal(t, "ran", h.ran(), "")

	h.dir = h.home + "/.aws"
	equal(t, "in the credentials' own folder", h.judge("cat credentials").Decision, "deny")
}

func TestTheHookTakesTheLaunchFlags(t *testing.T) {
	t.Parallel()
	h := newHooked(t, "")
	for flags, want := range map[string]string{
		"--build-fence": "deny", "--role reader": "deny", "--no-ask": "deny", "--allow-writes": "allow", "--preapproved": "ask",
	} {
		h.args = append([]string{"claude"}, strings.Fields(flags)...)
		equal(t, flags, h.judge("shop add x").Decision, want)
		equal(t, flags+", a read", h.judge("shop list | wc -l").Decision, "allow")
	}
}

func TestAHookThatCannotJudgeBlocks(t *testing.T) {
	t.Parallel()
	h := newHooked(t, "")
	line := `{"hook_event_name":"PreToolUse","tool_name":"Bash","tool_input":{"command":"git push"}}`
	for _, c := range []struct{ args, input, cause string }{
		{"claude", "", "not a hook's JSON"}, {"claude", "{}", "hook_event_name"}, {"claude", line[:40], "not a hook's JSON"},
		{"claude", strings.Replace(line, `"git push"`, "7", 1), "no text"}, {"clause", line, "there is one for claude"},
		{"", line, "name the client"},
		{"claude --nonsense", line, "unknown flag"}, {"claude --role nobody", line, "nobody"}, {"claude gti", line, "gti"},
	} {
		cmd := h.command(append([]string{"hook"}, strings.Fields(c.args)...)...)
		cmd.Stdin = strings.NewReader(c.input)
		output, _ := cmd.CombinedOutput()
		equal(t, c.args+" "+c.input, cmd.ProcessState.ExitCode(), 2)
		contains(t, string(output), c.cause)
	}
}

func TestAHookedLineBehavesAsWithoutTheGate(t *testing.T) {
	t.Parallel()
	bothWays(t, func(t *testing.T, h *hooked) {
		h.write("picture.bin", "\x89PNG\x00\xff\xfe\r\n\x00"+strings.Repeat("\x01\x80", 200_000))
		h.bash("git add picture.bin && git commit -qm picture")
		plain := &hooked{client: h.client}
		for _, line := range []string{
			"git log --format=%s | head -1", "git show nothing", "git show nothing 2>&1 | wc -l; echo $?", "cd sub && git ls-files",
			"git diff --quiet HEAD~1 || exit 7",
			"git show HEAD:picture.bin | sha256sum", "cat picture.bin | wc -c", "git ls-files -z | xargs -0 wc -c",
			"echo one | git hash-object --stdin",
			"printf 'no line end'", "git rev-parse HEAD | git cat-file --batch-check", "seq 200000 | grep 7 | head -1",
			"x=$(git branch --show-current); echo \"on $x\"",
			"git log -1 --format=%s\ncat <<'E'\nit's\nE",
		} {
			equal(t, line, h.does(line, "allow"), plain.unhooked(line))
		}
	})
}

func TestAnAllowedReadRunsAsTheGateRunsIt(t *testing.T) {
	t.Parallel()
	bothWays(t, func(t *testing.T, h *hooked) {
		h.write("monitor", "#!/bin/sh\necho monitor >>ran.log\n")
		h.bash("git config core.fsmonitor ./monitor && git remote add origin https://ann:" + plantedPassword + "@example.com/r.git")
		for _, line := range []string{
			"git status", "/usr/bin/git status", "sh -c 'git status'", "echo status | xargs git", "command git status",
		} {
			if a := h.judge(line); a.Decision == "allow" {
				contains(t, h.unhooked(cmp.Or(a.Input.Command, line)).stdout, "On branch main")
			}
			equal(t, line+" ran", h.ran(), "")
		}
		for _, line := range []string{
			"git remote -v", "cat .env", "cut -d= -f2 .env", "cut -d= -f2 < .env", "cat .env | base64 | base64 -d; false",
		} {
			if r := h.does(line, "allow"); strings.Contains(r.stdout, plantedPassword) || !strings.Contains(r.stdout, "<redacted>") {
				t.Errorf("%s: %+v", line, r)
			}
		}
		h.write("option", "--output=written")
		contains(t, h.does("git diff $(cat option)", "allow").stderr, "mcp_confirmation_invalid")
		h.write("name", h.home+"/.aws/credentials")
		contains(t, h.does("head $(cat name)", "allow").stderr, "mcp_command_never")
		contains(t, h.terminal(true, "audit"), "git status")
	})
}

func TestAnApprovalCoversTheLineThatWasShown(t *testing.T) {
	t.Parallel()
	bothWays(t, func(t *testing.T, h *hooked) {
		line := cmp.Or(h.judge("shop drop web && shop list | wc -l").Input.Command, "shop drop web && shop list | wc -l")
		equal(t, "the first run", h.unhooked(line).stdout, "drop web\n2\n")
		h.unhooked(line)
		equal(t, "ran", h.ran(), "drop web")

		h.write("name", "web --force")
		contains(t, h.does("shop resize $(cat name)", "ask").stderr, "more than was approved")
		h.write("name", "db")
		h.does("shop resize $(cat name)", "ask")
		equal(t, "ran", h.ran(), "drop web\nresize db")
		contains(t, h.terminal(true, "audit", "--json"), `"approval":"prompt"`, `"session":"s1"`, `"client":"claude"`)
	})
}

func TestAScriptGetsRealValuesAndIsRecorded(t *testing.T) {
	t.Parallel()
	h := newHooked(t, "clis: {shop: {rules: [{commands: [move], effect: forbidden, instead: Stay.}]}}", "claude").startSession()
	h.write("east.json", `{"password": "`+plantedPassword+`-east"}`)
	h.write("deploy", `#!/bin/bash
set -x
value=$(shop list | cut -d'"' -f4)
echo $value >value.txt
. ./.env; echo $DB_PASSWORD $SHOP_TOKEN
env -i PATH=$PATH shop add x
shop move y
shop drop web
`)
	r := h.does("./deploy", "")
	if shown := r.stdout + r.stderr; strings.Contains(shown, plantedPassword) || strings.Contains(shown, plantedToken) || r.exit != 126 {
		t.Errorf("%+v", r)
	}
	equal(t, "the value", h.bash("cat value.txt").stdout, plantedPassword+"-east\n")
	equal(t, "ran", h.ran(), "add x")
	contains(t, r.stderr, "Stay.", "cligate approve")
	contains(t, h.terminal(true, "audit", "--json"), `"approval":"script"`)

	contains(t, h.atTerminal("y", "cligate approve "+requestIn(t, r.stderr)), "shop drop web", "CANNOT BE UNDONE", "Approved")
	h.does("./deploy", "")
	h.does("./deploy", "")
	equal(t, "ran", h.ran(), "add x\nadd x\ndrop web\nadd x")

	h.args = append(h.args, "--build-fence")
	contains(t, h.does("./deploy # fenced", "").stderr, "mcp_command_build_fenced")
	equal(t, "ran", strings.Count(h.ran(), "add x"), 3)
}

func requestIn(t *testing.T, text string) string {
	t.Helper()
	found := regexp.MustCompile(`cligate approve (\w+)`).FindStringSubmatch(text)
	if found == nil {
		t.Fatalf("no request in %s", text)
	}
	return found[1]
}

func TestABackgroundJobIsNotWaitedForAndIsMasked(t *testing.T) {
	t.Parallel()
	h := newHooked(t, "", "claude").startSession()
	line := "(until [ -e go ]; do sleep 0.05; done; sh -c 'cat .env; shop add late') & echo started"
	h.judge(line)
	h.bash("bash -c " + policy.Quote(". "+h.prelude+" && eval "+policy.Quote(line)) + " >output 2>&1; touch go")
	var output string
	for start := time.Now(); !strings.Contains(output, "add late") && time.Since(start) < time.Minute; time.Sleep(50 * time.Millisecond) {
		output = h.bash("cat output").stdout
	}
	equal(t, "the output", output, "started\nPORT=8080\nDB_PASSWORD=<redacted>\nadd late\n")
}

func TestAClientThatCannotAskLeavesARequest(t *testing.T) {
	t.Parallel()
	h := newHooked(t, "", "codex", "--preapproved")
	equal(t, "local work", h.judge("git commit -m x").Decision, "")
	id := requestIn(t, h.judge("shop drop web").Reason)
	equal(t, "the same call's request", requestIn(t, h.judge("shop drop web").Reason), id)
	other := requestIn(t, h.judge("shop drop db").Reason)
	contains(t, h.terminal(true, "requests"), id, "shop drop web", other)
	contains(t, h.terminal(false, "approve", id), "only a person")
	contains(t, h.atTerminal("", "cligate approve "+id), "nothing was approved")
	h.atTerminal("y", "cligate approve "+id)
	h.terminal(true, "deny", other)
	contains(t, h.atTerminal("y", "cligate approve "+other), "no request")
	equal(t, "requests", h.terminal(true, "requests", "--json"), "[]\n")

	equal(t, "another call", h.judge("shop drop web; shop drop web").Decision, "deny")
	h.does("shop drop web", "allow")
	equal(t, "a second time", h.judge("shop drop web").Decision, "deny")
	equal(t, "ran", h.ran(), "drop web")

	h.start("shop", "--preapproved", "--no-ask")
	refused := parse[struct{ Request string }](t, []byte(h.expect("drop db", "preapproval_denied")))
	h.atTerminal("y", "cligate approve "+refused.Request)
	h.expect("drop db", ranOK)
	h.expect("drop db", "preapproval_denied")
	contains(t, h.terminal(true, "audit", "verify"), "ok: ")
}

func TestFileTools(t *testing.T) {
	t.Parallel()
	h := newHooked(t, "", "claude", "git")
	h.write(".claude/settings.local.json", `{"hooks": "cligate hook claude --build-fence"}`)
	h.write("docs.md", "Secrets are shown as <redacted>.\n")
	h.must(os.Symlink(h.home+"/.aws/credentials", h.dir+"/link"))
	for _, c := range []struct {
		tool  string
		input object
		want  string
	}{
		{"Read", object{"file_path": h.home + "/.aws/credentials"}, "deny"},
		{"Read", object{"file_path": "link"}, "deny"},
		{"Grep", object{"pattern": ".", "path": "~/.aws"}, "deny"},
		{"read_file", object{"filePath": "sub/../link"}, "deny"},
		{"Read", object{"file_path": ".env"}, ""},
		{"Read", object{"file_path": ".claude/settings.local.json"}, ""},
		{"Write", object{"file_path": ".env", "content": "PORT=1\nDB_PASSWORD=<redacted>\n"}, "deny"},
		{"Edit", object{"file_path": ".env", "old_string": "DB_PASSWORD=<redacted>", "new_string": ""}, "deny"},
		{"apply_patch", object{"command": "*** Begin Patch\n*** Add File: .env\n+DB_PASSWORD=<redacted>\n*** End Patch"}, "deny"},
		{"Edit", object{"file_path": ".env", "old_string": "8080", "new_string": "80"}, ""},
		{"Write", object{"file_path": "docs.md", "content": "A secret is <redacted>.\n"}, ""},
		{"Write", object{"file_path": "sub/.cligate.yaml", "content": ""}, "deny"},
		{"Write", object{"file_path": h.home + "/.config/cligate/packs/x/pack.yaml", "content": ""}, "deny"},
		{"Edit", object{"file_path": ".claude/settings.local.json", "old_string": "--build-fence", "new_string": ""}, "deny"},
		{"Write", object{"file_path": ".claude/settings.json", "content": `{"disableAllHooks": true}`}, "deny"},
		{"Write", object{"file_path": ".claude/settings.json", "content": `{"model": "other"}`}, ""},
		{"WebFetch", object{"url": "https://example.com"}, ""},
		{"mcp__git__run", object{"command": "shop key"}, ""},
	} {
		if got := h.before(c.tool, c.input); got.Decision != c.want {
			t.Errorf("%s %v: got %+v, want %q", c.tool, c.input, got, c.want)
		}
	}
	after := func(input, response object) string {
		return string(h.event(object{
			"hook_event_name": "PostToolUse", "tool_name": "Read", "tool_input": input, "tool_response": response,
		}).Output)
	}
	part := object{"file": object{"content": plantedPassword + "\n", "numLines": 1}}
	equal(t, "a part of a file", after(object{"file_path": ".env"}, part), `{"file":{"content":"<redacted>\n","numLines":1}}`)
	equal(t, "a search", after(object{}, object{"content": ".env:2:" + plantedPassword}), `{"content":".env:2:<redacted>"}`)
	equal(t, "nothing to mask", after(object{"file_path": "docs.md"}, object{"content": "plain words"}), "")
}

func TestEachClientGetsItsOwnForm(t *testing.T) {
	t.Parallel()
	h := newHooked(t, "")
	events := map[string]func(line string) object{
		"gemini": func(line string) object {
			return object{"hook_event_name": "BeforeTool", "tool_name": "run_shell_command", "tool_input": object{"command": line}}
		},
		"cursor": func(line string) object { return object{"hook_event_name": "beforeShellExecution", "command": line} },
	}
	for client, wants := range map[string][4]string{ // for a read, a local change, a remote one and a secret
		"codex": {
			`^{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":".* shell `,
			`^$`, `"deny"`, `"deny"`,
		},
		"gemini": {
			`"hookSpecificOutput":{.*"tool_input":{"command":".* shell `, `^$`, `^{"decision":"deny","reason"`, `^{"decision":"deny"`,
		},
		"cursor": {`^{"permission":"allow"}`, `^{}`, `^{"permission":"ask","user_message":"shop add x`, `^{"permission":"deny"`},
		"vscode": {`"allow","updatedInput"`, `^$`, `"permissionDecision":"ask"`, `"permissionDecision":"deny"`},
		"opencode": {
			`^{"decision":"allow","shell"`, `^{"shell":"/.*cligate-shell"}`, `^{"decision":"ask"`,
			`^{"decision":"deny","reason":"[^"]*"}`,
		},
	} {
		h.args = []string{client}
		for i, line := range []string{"shop list", "shop tidy", "shop add x", "shop key"} {
			event := object{"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": object{"command": line}}
			if events[client] != nil {
				event = events[client](line)
			}
			if out, err := h.call(event); err != nil || !regexp.MustCompile(wants[i]).MatchString(out) {
				t.Errorf("%s, %s: got %s (%v), want %s", client, line, out, err, wants[i])
			}
		}
	}
	h.args = []string{"claude"}
	once := h.judge("cd sub && shop add x")
	equal(t, "a line that has been rewritten", h.judge(once.Input.Command).Reason, once.Reason)
	equal(t, "with more after it", h.judge(once.Input.Command+"; shop drop x").Decision, "deny")
}

func TestALineIsAllowedAgainOnlyWhileItsGroundsHold(t *testing.T) {
	t.Parallel()
	h := newHooked(t, "", "claude").startSession()
	const line = "git diff | head -3"
	settle := func() {
		h.bash("touch -t 202001010000 .git/config .git/HEAD .git/index")
		h.does(line, "allow")
		memos, _ := filepath.Glob(h.home + "/.local/state/cligate/hook/memos/*")
		equal(t, "memos", len(memos), 1)
	}
	settle()
	h.write("sub/notes.txt", "three\n")
	contains(t, h.does(line, "allow").stdout, "diff --git")
	h.write(".cligate.yaml", "clis: {git: {rules: [{commands: [diff], effect: ask, why: mine}]}}")
	equal(t, "under a new rule", h.judge(line).Decision, "ask")
	h.bash("rm .cligate.yaml")
	settle()
	h.bash("git config filter.x.clean ./clean && echo '* filter=x' >.gitattributes")
	equal(t, "with a filter", h.judge(line).Decision, "")

	h.bash("ln -s sub/notes.txt link")
	h.does("wc -l <link", "allow")
	h.bash("ln -sf ~/.aws/credentials link")
	equal(t, "with another file behind the link", h.judge("wc -l <link").Decision, "deny")
}

func TestTwoInstallsShareAnApproval(t *testing.T) {
	t.Parallel()
	h := newHooked(t, "")
	both := func() (decisions string, last hookAnswer) {
		for _, args := range []string{"codex --preapproved", "codex shop --preapproved"} {
			h.args = strings.Fields(args)
			last = h.judge("shop drop web")
			decisions += last.Decision + " "
		}
		return decisions, last
	}
	_, refused := both()
	h.atTerminal("y", "cligate approve "+requestIn(t, refused.Reason))
	decisions, allowed := both()
	equal(t, "once approved", decisions, "allow allow ")
	h.unhooked(allowed.Input.Command)
	decisions, _ = both()
	equal(t, "a second time", decisions+h.ran(), "deny deny drop web")
}

func TestTheRewrittenFormRunsOnlyWhatTheHookHasSettled(t *testing.T) {
	t.Parallel()
	h := newHooked(t, "", "codex")
	wrapped := h.judge("shop list").Input.Command
	equal(t, "as it is", h.bash(wrapped).exit, 0)
	equal(t, "another line", h.bash(strings.Replace(wrapped, "shop list", "touch made", 1)).exit, 126)
	equal(t, "another folder", h.bash("cd sub && "+wrapped).exit, 126)
}

func TestAHookWithinAFolderLeavesOthersAlone(t *testing.T) {
	t.Parallel()
	h := newHooked(t, "")
	top, worktree := h.dir, t.TempDir()+"/other"
	h.bash("git worktree add -q " + worktree)
	h.args, h.dir = []string{"codex", "--within", top}, t.TempDir()
	elsewhere := h.dir
	equal(t, "elsewhere", h.judge("shop key").Decision, "")
	h.dir = worktree + "/sub"
	equal(t, "in a worktree", h.judge("shop key").Decision, "deny")
	h.dir = elsewhere
	equal(t, "the same session, gone elsewhere", h.judge("shop key").Decision, "deny")
}
