package install

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cligate/cligate/internal/launch"
)

// tree maps names, relative to the project folder, to contents.
type tree map[string]string

// scratch makes a project folder, with a home folder inside it, and works there.
func scratch(t *testing.T, files tree) {
	t.Helper()
	dir := t.TempDir()
	t.Chdir(dir)
	for _, name := range []string{"XDG_CONFIG_HOME", "CLAUDE_CONFIG_DIR", "CODEX_HOME", "CURSOR_CONFIG_DIR", "GEMINI_CLI_HOME"} {
		t.Setenv(name, "")
	}
	for _, name := range []string{"HOME", "USERPROFILE", "AppData"} {
		t.Setenv(name, filepath.Join(dir, "home"))
	}
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	for name, text := range files {
		must(t, os.MkdirAll(filepath.Dir(name), 0o755))
		must(t, os.WriteFile(name, []byte(text), 0o644))
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func do(t *testing.T, action func(Request) (Result, error), r Request) Result {
	t.Helper()
	result, err := action(r)
	must(t, err)
	return result
}

// snapshot reads the project, with this program's path spelled cligate.
func snapshot(t *testing.T) tree {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	files := tree{}
	must(t, fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(name)
		files[name] = strings.ReplaceAll(string(data), quote(self), `"cligate"`)
		return err
	}))
	return files
}

func expect(t *testing.T, want tree) {
	t.Helper()
	if got := snapshot(t); !maps.Equal(got, want) {
		t.Fatalf("files:\n%q\nwant:\n%q", got, want)
	}
}

// tool asks for a server and a shell rule, in the project's files.
func tool(client string) Request {
	return Request{Client: client, CLIs: []string{"tool"}, Scope: Project, NoHook: true}
}

func TestEveryClientWithNoHook(t *testing.T) {
	const start = `"command":"cligate","args":["mcp","tool"]`
	const requests = `"command":"cligate","args":["mcp","tool","--preapproved"]`
	for _, c := range []struct {
		client string
		scope  Scope
		want   tree // a part of each file, without white space
		note   string
	}{
		{"claude", Project, tree{".mcp.json": `{"mcpServers":{"tool":{"type":"stdio",` + start + `,"timeout":1200000}}}`,
			".claude/settings.json": `{"permissions":{"deny":["Bash(tool:*)"]}}`}, "a rule denies tool"},
		{"claude", User, tree{"home/.claude.json": start, "home/.claude/settings.json": "Bash(tool:*)"}, "a rule denies"},
		{"claude-desktop", "", tree{
			"home/.config/Claude/claude_desktop_config.json": strings.TrimSuffix(start, "]") + `,"--preapproved","--dir","/`,
		}, "cannot ask"},
		{"codex", Project, tree{".codex/config.toml": `[mcp_servers.tool]command="cligate"args=["mcp","tool"]`,
			".codex/rules/cligate-tool.rules": `pattern=["tool"],decision="forbidden"`}, "env_vars"},
		{
			"codex", User,
			tree{"home/.codex/config.toml": "tool_timeout_sec=1200", "home/.codex/rules/cligate-tool.rules": "forbidden"},
			"a rule denies",
		},
		{
			"cursor", Project,
			tree{".cursor/mcp.json": start, ".cursor/cli.json": `{"permissions":{"allow":[],"deny":["Shell(tool)"]}}`}, "a rule denies",
		},
		{"cursor", User, tree{"home/.cursor/mcp.json": start, "home/.cursor/cli-config.json": "Shell(tool)"}, "a rule denies"},
		{"gemini", Project, tree{".gemini/settings.json": requests + `,"timeout":1200000`}, "Use --scope user"},
		{"gemini", User, tree{
			"home/.gemini/settings.json": requests, "home/.gemini/policies/cligate-tool.toml": `commandPrefix="tool"decision="deny"`,
		}, "cannot ask"},
		{"opencode", Project, tree{"opencode.json": `{"mcp":{"servers":{"tool":{"type":"local","command":["cligate","mcp","tool"],` +
			`"codemode":false,"timeout":{"execution":1200000}}}},"permission":{"bash":{"tool*":"deny"}}}`}, "a rule denies"},
		{"opencode", User, tree{"home/.config/opencode/opencode.json": `"tool*":"deny"`}, "a rule denies"},
		{"vscode", Project, tree{".vscode/mcp.json": `{"servers":{"tool":{"type":"stdio",` + start + `}}}`}, "no rule that denies"},
		{"vscode", User, tree{"home/.config/Code/User/mcp.json": start}, "no rule that denies"},
		{"zed", Project, tree{".zed/settings.json": `{"context_servers":{"tool":{` + requests + `,"timeout":600}}}`}, "cannot ask"},
		{"zed", User, tree{"home/.config/zed/settings.json": `"terminal":{"always_deny":[{"pattern":"^tool(\\s|$)"}]}`}, "a rule denies"},
	} {
		t.Run(c.client+" "+string(c.scope), func(t *testing.T) {
			if c.scope != Project && runtime.GOOS != "linux" {
				t.Skip("the expected names are Linux's")
			}
			scratch(t, nil)
			r := tool(c.client)
			r.Scope = c.scope
			printed := do(t, Print, r)
			expect(t, tree{})

			result := do(t, Install, r)
			got := snapshot(t)
			if len(got) != len(c.want) || !strings.Contains(strings.Join(result.Notes, "\n"), c.note) {
				t.Errorf("files %q, notes %q", got, result.Notes)
			}
			for name, part := range c.want {
				if !strings.Contains(squeeze(got[name]), part) {
					t.Errorf("%s lacks %s:\n%s", name, part, got[name])
				}
			}
			for _, s := range printed.Snippets {
				if data, _ := os.ReadFile(s.File); string(data) != s.Text {
					t.Errorf("printed %s, wrote %s", s.Text, data)
				}
			}
			if again := do(t, Install, r); len(again.Changed) > 0 {
				t.Errorf("a second install changed %q", again.Changed)
			}
			expect(t, got)

			do(t, Uninstall, r)
			do(t, Uninstall, r)
			if left, _ := os.ReadDir("."); len(left) > 0 {
				t.Errorf("uninstall left %v", left)
			}
		})
	}
}

func TestEditsKeepTheRest(t *testing.T) {
	const (
		inline = `{"type": "stdio", "command": "cligate", "args": ["mcp", "tool"]}`
		table  = "[mcp_servers.tool]\ncommand = \"cligate\"\nargs = [\"mcp\", \"tool\"]\n" +
			"env_vars = [\"XDG_CONFIG_HOME\", \"XDG_STATE_HOME\", \"XDG_CACHE_HOME\"]\ntool_timeout_sec = 1200"
	)
	for name, c := range map[string]struct{ client, before, after string }{
		"tabs, comments, trailing comma": {"vscode",
			"// top\n{\n\t\"servers\": {\n\t\t\"a\": {}, // mine\n\t\t// \"b\": {}\n\t},\n}\n// end",
			"// top\n{\n\t\"servers\": {\n\t\t\"a\": {}, // mine\n\t\t// \"b\": {}\n\t\t\"tool\": {\n\t\t\t\"type\": \"stdio\",\n" +
				"\t\t\t\"command\": \"cligate\",\n\t\t\t\"args\": [\"mcp\", \"tool\"]\n\t\t},\n\t},\n}\n// end"},
		"BOM, CRLF, four spaces": {"vscode",
			"\ufeff{\r\n    \"n\": 1.0e9 // é\r\n}",
			"\ufeff{\r\n    \"n\": 1.0e9, // é\r\n    \"servers\": {\r\n        \"tool\": {\r\n            \"type\": \"stdio\",\r\n" +
				"            \"command\": \"cligate\",\r\n            \"args\": [\"mcp\", \"tool\"]\r\n        }\r\n    }\r\n}"},
		"one line": {"vscode", `{"a":1}`, `{"a":1, "servers": {"tool": ` + inline + `}}`},
		"null":     {"vscode", `{"servers":null}`, `{"servers":{"tool": ` + inline + `}}`},
		"toml":     {"codex", "# top\nmodel = 'x' # mine\n\n", "# top\nmodel = 'x' # mine\n\n" + table + "\n\n"},
		"toml with a header in a string, CRLF, no last newline": {"codex",
			"\ufeffs = '''\r\n[mcp_servers.tool]\r\n'''", "\ufeffs = '''\r\n[mcp_servers.tool]\r\n'''" +
				strings.ReplaceAll("\n\n"+table, "\n", "\r\n")},
		"empty toml": {"codex", "", table + "\n"},
	} {
		t.Run(name, func(t *testing.T) {
			file := map[string]string{"vscode": ".vscode/mcp.json", "codex": ".codex/config.toml"}[c.client]
			scratch(t, tree{file: c.before})
			r := tool(c.client)
			r.KeepShell = true
			do(t, Install, r)
			expect(t, tree{file: c.after})
			do(t, Uninstall, r)
			expect(t, tree{file: c.before})
		})
	}
}

func TestOpenCodeShapes(t *testing.T) {
	for before, part := range map[string]string{
		``:                                 `"tool *": "deny"`,
		"// only a comment":                `"tool *": "deny"`,
		"{\n  \"mcp\": {\n  }\n}":          `"servers"`,
		`{"permission":"ask"}`:             `"permission":{"*": "ask", "bash": {"tool *": "deny"}}`,
		`{"permission":{"bash":"allow"}}`:  `{"bash":{"*": "allow", "tool *": "deny"}}`,
		`{"permissions":[{"action":"*"}]}`: `[{"action":"*"}, {"action": "shell", "resource": "tool *", "effect": "deny"}]`,
		`{"mcp":{"old":{"type":"local"}}}`: `{"type":"local"}, "tool": {"type": "local", ` +
			`"command": ["cligate", "mcp", "tool"], "codemode": false`,
		`{"mcp":{"servers":{"a":{}},"b":1}}`: `"servers":{"a":{}, "tool": `,
	} {
		t.Run(before, func(t *testing.T) {
			scratch(t, tree{"opencode.jsonc": before})
			do(t, Install, tool("opencode"))
			if got := snapshot(t); len(got) != 1 || !strings.Contains(got["opencode.jsonc"], part) {
				t.Fatalf("%q lacks %s", got, part)
			}
			do(t, Uninstall, tool("opencode"))
			expect(t, tree{"opencode.jsonc": before})
		})
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	for _, c := range []struct{ client, file, text, cause string }{
		{"claude", ".mcp.json", "{\n\"a\": }", "not valid JSON: line 2"},
		{"claude", ".claude/settings.json", "{", "not valid JSON"},
		{"claude", ".claude/settings.json", `{"permissions":{"deny":"x"}}`, "permissions.deny should be [...]"},
		{"claude", ".claude/settings.json", "{} // mine", "ignores every rule"},
		{"claude", ".mcp.json", "[]", "JSON object"},
		{"claude", ".mcp.json", `{"mcpServers":[]}`, "mcpServers should be {...}"},
		{"claude", ".mcp.json", "\xff\xfe{\x00}\x00", "UTF-16"},
		{"claude", ".mcp.json", strings.Repeat("[", 2000), "nested deeper"},
		{"claude", ".mcp.json", `{"mcpServers":{"tool":{"command":"npx"}}}`, "not cligate's"},
		{"claude", ".mcp.json/x", "", "not a regular file"},
		{"codex", ".codex/config.toml", "a = 1\nb = ", "not valid TOML: line 2"},
		{"codex", ".codex/config.toml", "mcp_servers = { a = { command = 'x' } }", "table header"},
		{"codex", ".codex/rules/cligate-tool.rules", "# mine", "not what cligate wrote"},
		{"opencode", "opencode.json", `{"permission":{"bash":{"tool *":"allow"}}}`, "leaves the shell open"},
		{"opencode", "opencode.json", `{"permission":{"bash":{"tool *":"deny","tool get *":"allow"}}}`, `"tool get *"`},
		{"opencode", "opencode.json", `{"permission":{"bash":{},"*":"allow"}}`, `"*" under permission`},
	} {
		t.Run(c.cause, func(t *testing.T) {
			scratch(t, tree{c.file: c.text})
			if _, err := Install(tool(c.client)); err == nil || !strings.Contains(err.Error(), c.cause) {
				t.Errorf("error %v", err)
			}
			expect(t, tree{c.file: c.text})
		})
	}
}

func TestBadRequests(t *testing.T) {
	scratch(t, nil)
	one := []string{"tool"}
	for cause, r := range map[string]Request{
		"unknown client":   {Client: "emacs", CLIs: one},
		"unknown scope":    {Client: "zed", CLIs: one, Scope: "team"},
		"use --scope user": {Client: "claude-desktop", CLIs: one, Scope: Project},
		"at least one":     {Client: "zed"},
		"twice":            {Client: "zed", CLIs: []string{"a", "b", "a"}},
		`"../a" is not`:    {Client: "codex", CLIs: []string{"../a"}},
		`"${X}" is not`:    {Client: "claude", CLIs: one, Launch: launch.Options{Role: "${X}"}},
		"give one":         {Client: "zed", CLIs: one, Launch: launch.Options{AllowWrites: true, Preapproved: true}},
		"--timeout":        {Client: "zed", CLIs: one, Launch: launch.Options{Timeout: -1}},
	} {
		if _, err := Install(r); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: error %v", cause, err)
		}
	}
	expect(t, tree{})
}

func TestReinstallUpdatesOnlyOurKeys(t *testing.T) {
	scratch(t, tree{
		".mcp.json": `{"mcpServers":{"tool":{"command":"/old/cligate","env":{"A":"b"},"args":["mcp","tool","--allow-writes"]}}}`,
		".codex/config.toml": "[mcp_servers.\"tool\"] # mine\n  command = 'cligate'\n  args = [\n'mcp', # x\n] # kept\n" +
			"[mcp_servers.tool.env]\nA = 'b'\n\n# next\n[other]\n",
	})
	for client, env := range map[string][]string{"claude": nil, "codex": {"B"}} {
		do(t, Install, Request{Client: client, CLIs: []string{"tool"}, Scope: Project, KeepShell: true, Env: env,
			Launch: launch.Options{BuildFence: true, NoAsk: true, Preapproved: true, Role: "ops", Timeout: time.Hour}})
	}
	const args = `["mcp", "tool", "--build-fence", "--no-ask", "--role", "ops", "--preapproved", "--timeout", "1h0m0s"]`
	expect(t, tree{
		".mcp.json": `{"mcpServers":{"tool":{"command":"cligate","env":{"A":"b"},"args":` + args +
			`, "type": "stdio", "timeout": 4500000}}}`,
		".codex/config.toml": "[mcp_servers.\"tool\"] # mine\n  command = \"cligate\"\n  args = " + args + " # kept\n" +
			`  env_vars = ["XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "B"]` +
			"\n  tool_timeout_sec = 4500\n[mcp_servers.tool.env]\nA = 'b'\n\n# next\n[other]\n",
	})
	do(t, Uninstall, tool("codex"))
	if got := snapshot(t)[".codex/config.toml"]; got != "\n# next\n[other]\n" {
		t.Errorf("left %q", got)
	}
}

func TestUninstallRemovesOnlyItsOwnRules(t *testing.T) {
	const settings = ".claude/settings.json"
	scratch(t, tree{settings: `{"permissions":{"deny":["Bash(mine:*)"]}}`})
	denied := func(want ...string) {
		t.Helper()
		for _, cli := range []string{"mine", "tool", "other"} {
			if text := snapshot(t)[settings]; strings.Contains(text, "Bash("+cli) != slices.Contains(want, cli) {
				t.Fatalf("want %q denied: %s", want, text)
			}
		}
	}
	do(t, Install, tool("claude"))
	do(t, Install, Request{Client: "claude", CLIs: []string{"tool", "mine", "other"}, Scope: Project, NoHook: true})
	denied("mine", "tool", "other")
	do(t, Uninstall, tool("claude"))
	denied("mine", "tool", "other")
	result := do(t, Uninstall, Request{Client: "claude", CLIs: []string{"mine", "other", "tool"}})
	denied("mine")
	if len(result.Notes) != 1 || !strings.Contains(result.Notes[0], "still denies mine") {
		t.Errorf("notes %q", result.Notes)
	}

	do(t, Install, tool("claude"))
	do(t, Install, Request{Client: "claude", CLIs: []string{"tool"}, Scope: Project, KeepShell: true})
	denied("mine")
}

func TestUninstallKeepsLaterEdits(t *testing.T) {
	scratch(t, nil)
	do(t, Install, tool("vscode"))
	const file = ".vscode/mcp.json"
	must(t, os.WriteFile(file, []byte("{\"servers\": { // why\n\"tool\": {\"command\": \"cligate\"}, \"b\": {}}}"), 0o644))
	do(t, Uninstall, tool("vscode"))
	expect(t, tree{file: "{\"servers\": { // why\n \"b\": {}}}"})
}

func TestLinksAndModesSurvive(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix links and modes")
	}
	scratch(t, tree{"dotfiles/mcp.json": "{}", ".claude/x": ""})
	must(t, os.Chmod("dotfiles/mcp.json", 0o640))
	links := tree{".mcp.json": "dotfiles/mcp.json", ".claude/settings.json": "../dotfiles/not-yet.json"}
	for name, target := range links {
		must(t, os.Symlink(target, name))
	}
	do(t, Install, tool("claude"))
	do(t, Install, Request{Client: "claude", CLIs: []string{"tool"}, Scope: User, NoHook: true})
	for name, target := range links {
		if got, _ := os.Readlink(name); got != target || !strings.Contains(snapshot(t)[name], "tool") {
			t.Errorf("%s points to %q and holds %s", name, got, snapshot(t)[name])
		}
	}
	for name, want := range map[string]fs.FileMode{"dotfiles/mcp.json": 0o640, "dotfiles/not-yet.json": 0o644, "home/.claude.json": 0o600} {
		info, err := os.Stat(name)
		must(t, err)
		if info.Mode() != want {
			t.Errorf("%s has mode %v", name, info.Mode())
		}
	}
}

func TestAFailedWritePutsBackTheOthers(t *testing.T) {
	scratch(t, tree{".mcp.json": "{}", ".claude/settings.json": "{}"})
	j, err := begin(tool("claude"), false)
	must(t, err)
	must(t, j.install())
	must(t, os.WriteFile(".claude/settings.json", []byte(`{"a":1}`), 0o644))
	if _, err := j.save(); err == nil || !strings.Contains(err.Error(), "another program changed it") {
		t.Errorf("error %v", err)
	}
	expect(t, tree{".mcp.json": "{}", ".claude/settings.json": `{"a":1}`})
}
