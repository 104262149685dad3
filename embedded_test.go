package cligate_test

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func must[T any](t *testing.T) func(T, error) T {
	return func(value T, err error) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func contains(t *testing.T, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in %.600q", want, got)
		}
	}
}

// callTool calls a tool with one argument, and returns the text of its result.
func callTool(t *testing.T, session *mcp.ClientSession, tool, key, value string) string {
	t.Helper()
	params := &mcp.CallToolParams{Name: tool, Arguments: map[string]string{key: value}}
	result := must[*mcp.CallToolResult](t)(session.CallTool(t.Context(), params))
	return result.Content[0].(*mcp.TextContent).Text
}

// buildExample builds examples/embedded as a module of its own, with this checkout's versions and no network.
func buildExample(t *testing.T, tags string) string {
	dir, checkout := t.TempDir(), must[string](t)(os.Getwd())
	if err := os.CopyFS(dir, os.DirFS("examples/embedded")); err != nil {
		t.Fatal(err)
	}
	const module = "github.com/cligate/cligate"
	for _, name := range []string{"go.mod", "go.sum"} {
		write(t, filepath.Join(dir, name), string(must[[]byte](t)(os.ReadFile(name))))
	}
	run := func(args ...string) string {
		cmd := exec.Command("go", args...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOPROXY=off", "GOWORK=off")
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("go %v: %v\n%s", args, err, out)
		}
		return string(out)
	}
	run("mod", "edit", "-module=example.com/shipyard", "-require="+module+"@v0.0.0", "-replace="+module+"="+checkout)
	run("build", "-buildvcs=false", "-tags="+tags, "-o", "bin/", ".")
	deps := run("list", "-buildvcs=false", "-deps", ".")
	contains(t, deps, module+"/internal/gate\n")
	for _, banned := range []string{module + "/packs", "github.com/jackc/"} {
		if strings.Contains(deps, banned) {
			t.Errorf("the example links %s", banned)
		}
	}
	return filepath.Join(dir, "bin", "shipyard")
}

func TestExample(t *testing.T) {
	program, home, dir := buildExample(t, ""), t.TempDir(), t.TempDir()
	const token = "made-up-0123456789abcdef"
	write(t, filepath.Join(dir, "site.json"), `{"name": "shop"}`)
	command := func(variable, line string) *exec.Cmd {
		cmd := exec.Command(program, strings.Fields(line)...)
		cmd.Dir, cmd.Env = dir, []string{"HOME=" + home, "USERPROFILE=" + home, variable}
		return cmd
	}
	var prompts []string
	connect := func(flags string) (*mcp.ClientSession, func(tool, key, value string) string) {
		client := mcp.NewClient(&mcp.Implementation{Name: "test"}, &mcp.ClientOptions{
			ElicitationHandler: func(_ context.Context, r *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
				prompts = append(prompts, r.Params.Message)
				return &mcp.ElicitResult{Action: "accept", Content: map[string]any{"approve": true}}, nil
			},
		})
		transport := &mcp.CommandTransport{Command: command("A=1", "mcp "+flags)}
		session := must[*mcp.ClientSession](t)(client.Connect(t.Context(), transport, nil))
		t.Cleanup(func() { _ = session.Close() })
		return session, func(tool, key, value string) string { return callTool(t, session, tool, key, value) }
	}

	session, call := connect("")
	contains(t, session.InitializeResult().Instructions, "sites list")
	write(t, filepath.Join(home, ".shipyard/token"), token) // a login after the start
	contains(t, call("run", "command", "status"), "logged in as <redacted>")
	contains(t, call("run", "command", "token"), "mcp_command_never", "finds the token by itself")
	contains(t, call("run", "command", "deploy site.json --dry-run"), "would deploy shop")
	write(t, filepath.Join(dir, "notes.txt"), "text")
	contains(t, call("run", "command", "deploy notes.txt --dry-run"), `"ok":false`, "Compare it with")
	contains(t, call("run", "command", "guide first-site"), "Put a first site online")
	if len(prompts) > 0 {
		t.Errorf("a read asked: %q", prompts)
	}
	call("run", "command", "deploy site.json")
	contains(t, call("run", "command", "sites ls"), `["shop"]`)
	contains(t, call("run", "command", "cat token"), "mcp_command_never")
	write(t, filepath.Join(home, ".shipyard/lock"), "") // so only a call with --no-lock gets through
	contains(t, call("run", "command", "cat shop"), `{"name":"shop"}`)
	contains(t, call("run", "command", "sites delete shop"), `"ok":true`)
	contains(t, strings.Join(prompts, "\n"), "shipyard deploy site.json", "shipyard sites delete --yes shop", "CANNOT BE UNDONE")
	contains(t, call("search", "query", "take a site offline"), `"command":"sites delete"`)
	contains(t, call("search", "query", "publish a website"), `"print":"shipyard guide first-site"`)
	contains(t, call("get_schema", "kind", "site"), "goes online")
	contains(t, call("explain_error", "code", "not-a-site-file"), "has no name")
	read := &mcp.ReadResourceParams{URI: "shipyard://examples/check-site"}
	example := must[*mcp.ReadResourceResult](t)(session.ReadResource(t.Context(), read))
	contains(t, example.Contents[0].Text, "--dry-run")

	_, call = connect("--allow-writes --build-fence")
	contains(t, call("run", "command", "deploy site.json"), "mcp_command_build_fenced")
	contains(t, call("run", "command", "sites list -o list.json"), `"ok":true`)

	for _, c := range []struct{ variable, line, code string }{
		{"SHIPYARD_BUILD_FENCE=1", "deploy site.json", "cli_command_build_fenced"},
		{"CLIGATE_BUILD_FENCE=1", "sites delete -y shop", "cli_command_build_fenced"},
		{"SHIPYARD_BUILD_FENCE=1", "token", "cli_command_never"},
		{"SHIPYARD_AGENT_INVOCATION=1", "token", "cli_command_never"},
		{"SHIPYARD_AGENT_INVOCATION=1", "cat token", "cli_command_never"},
		{"SHIPYARD_BUILD_FENCE=1", "deploy site.json --dry-run", ""},
		{"SHIPYARD_BUILD_FENCE=1", "deploy --help", ""},
		{"SHIPYARD_BUILD_FENCE=1", "help token", ""},
		{"SHIPYARD_BUILD_FENCE=0", "token", ""},
		{"SHIPYARD_AGENT_INVOCATION=1", "deploy site.json", ""},
	} {
		out, err := command(c.variable, c.line).Output()
		var refused struct{ Code string }
		_ = json.Unmarshal(out, &refused) // other output has no code
		if refused.Code != c.code || (err == nil) != (c.code == "") {
			t.Errorf("%s %s: %v: %s", c.variable, c.line, err, out)
		}
		if sites, _ := command("A=1", "sites list").Output(); c.code != "" && !bytes.Equal(sites, []byte("[]\n")) {
			t.Errorf("%s %s ran: %s", c.variable, c.line, sites)
		}
	}
}
