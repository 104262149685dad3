package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/cligate/cligate/policy"
)

const modern = "2026-07-28"

var revisions = []string{modern, "2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"}

type object = map[string]any

// A client speaks MCP by hand, so that it can also say what no proper client would.
type client struct {
	t            *testing.T
	name         string
	revision     string
	capabilities object
	dir, home    string
	root         string // that it names when it is asked
	env          []string
	stderr       *os.File // of the server; nil for the test's

	answer  object // to a prompt
	prompts []string
	onAsk   func()

	server       *exec.Cmd
	in           io.WriteCloser
	out          *bufio.Reader
	lastID       int
	instructions string
}

type message struct {
	ID     json.RawMessage
	Method string
	Params struct{ Message string }
	Result json.RawMessage
	Error  *struct {
		Code    int
		Message string
	}
}

type toolResult struct {
	Content       []struct{ Text string }
	IsError       bool
	RequestState  string
	InputRequests map[string]struct{ Params struct{ Message string } }
}

// A reply is what run gives: a result or a refusal.
type reply struct {
	OK, Binary                                                  bool
	ExitCode                                                    *int `json:"exit_code"`
	TimedOut                                                    bool `json:"timed_out"`
	NextOffset                                                  int  `json:"next_offset"`
	Masked                                                      int
	JSON                                                        json.RawMessage
	Stdout, Stderr, Hint, Output, Error, Code, Fix, Target, Cwd string
}

var approve = object{"action": "accept", "content": object{"approve": true}}

func newClient(t *testing.T) *client {
	c := &client{
		t: t, name: "test", revision: modern, capabilities: object{"elicitation": object{}}, dir: policy.RealPath(t.TempDir()),
		home: t.TempDir(), answer: approve,
	}
	c.env = scratchEnv(t, c.home)
	return c
}

func (c *client) start(args ...string) *client {
	c.t.Helper()
	return c.serve("mcp", args...)
}

func (c *client) serve(subcommand string, args ...string) *client {
	c.t.Helper()
	c.server = exec.Command("cligate", append([]string{subcommand}, args...)...)
	c.server.Dir, c.server.Env, c.server.Stderr = c.dir, c.env, cmp.Or(c.stderr, os.Stderr)
	var err error
	c.in, err = c.server.StdinPipe()
	c.must(err)
	out, err := c.server.StdoutPipe()
	c.must(err)
	c.out = bufio.NewReader(out)
	c.must(c.server.Start())
	server, in := c.server, c.in // the client may start another
	watchdog := time.AfterFunc(3*time.Minute, func() { _ = server.Process.Kill() })
	c.t.Cleanup(func() {
		_ = in.Close()
		_ = server.Wait()
		watchdog.Stop()
	})
	var hello message
	if c.revision == modern {
		hello = c.call("server/discover", object{})
	} else {
		hello = c.call("initialize",
			object{"protocolVersion": c.revision, "capabilities": c.capabilities, "clientInfo": object{"name": c.name, "version": "0"}})
		c.send(object{"method": "notifications/initialized"})
	}
	c.instructions = parse[struct{ Instructions string }](c.t, hello.Result).Instructions
	return c
}

func (c *client) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func parse[T any](t *testing.T, data []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(data, &value); err != nil {
		t.Fatalf("%v: %.300s", err, data)
	}
	return value
}

func (c *client) send(m object) {
	c.t.Helper()
	m["jsonrpc"] = "2.0"
	c.must(json.NewEncoder(c.in).Encode(m))
}

func (c *client) receive() message {
	c.t.Helper()
	line, err := c.out.ReadBytes('\n')
	c.must(err)
	return parse[message](c.t, line)
}

// request sends a call and does not wait for its reply.
func (c *client) request(method string, params object) {
	c.t.Helper()
	if params = maps.Clone(params); c.revision == modern {
		params["_meta"] = object{
			"io.modelcontextprotocol/protocolVersion": modern, "io.modelcontextprotocol/clientCapabilities": c.capabilities,
			"io.modelcontextprotocol/clientInfo": object{"name": c.name, "version": "0"},
		}
	}
	c.lastID++
	c.send(object{"id": c.lastID, "method": method, "params": params})
}

func (c *client) call(method string, params object) message {
	c.t.Helper()
	c.request(method, params)
	for {
		switch m := c.receive(); m.Method {
		case "":
			return m
		case "roots/list":
			c.send(object{"id": m.ID, "result": c.roots()})
		case "elicitation/create":
			c.send(object{"id": m.ID, "result": c.asked(m.Params.Message)})
		}
	}
}

func (c *client) roots() object { return object{"roots": []object{{"uri": "file://" + c.root}}} }

func (c *client) asked(prompt string) object {
	if c.prompts = append(c.prompts, prompt); c.onAsk != nil {
		c.onAsk()
	}
	return c.answer
}

// toolCall makes one round of a tool call, with more parameters if they are given.
func (c *client) toolCall(name string, arguments, more object) toolResult {
	c.t.Helper()
	params := object{"name": name, "arguments": arguments}
	maps.Copy(params, more)
	m := c.call("tools/call", params)
	if m.Error != nil {
		c.t.Fatalf("%s %v: %+v", name, arguments, m.Error)
	}
	return parse[toolResult](c.t, m.Result)
}

func answering(state string, answer object) object {
	return object{"requestState": state, "inputResponses": object{"approval": answer}}
}

// tool calls a tool and answers its prompt.
func (c *client) tool(name string, arguments object) toolResult {
	c.t.Helper()
	result := c.toolCall(name, arguments, nil)
	if _, ok := result.InputRequests["roots"]; ok {
		result = c.toolCall(name, arguments, object{"inputResponses": object{"roots": c.roots()}})
	}
	if result.RequestState != "" {
		result = c.toolCall(name, arguments, answering(result.RequestState, c.asked(result.InputRequests["approval"].Params.Message)))
	}
	return result
}

func (c *client) reply(result toolResult) reply {
	c.t.Helper()
	if len(result.Content) != 1 {
		c.t.Fatalf("want one text, got %+v", result)
	}
	r := parse[reply](c.t, []byte(result.Content[0].Text))
	if result.IsError != (r.Code != "") || result.IsError && (r.OK || r.Error == "" || r.Fix == "") {
		c.t.Fatalf("not a proper result or refusal: %+v", result)
	}
	return r
}

func (c *client) runWith(arguments object) reply {
	c.t.Helper()
	return c.reply(c.tool("run", arguments))
}

func (c *client) run(argv ...string) reply {
	c.t.Helper()
	return c.runWith(object{"argv": argv})
}

func (c *client) write(path, text string) {
	c.t.Helper()
	if !filepath.IsAbs(path) {
		path = filepath.Join(c.dir, path)
	}
	c.must(os.MkdirAll(filepath.Dir(path), 0o700))
	c.must(os.WriteFile(path, []byte(text), 0o700))
}

// ran returns the changes that the stand-in has made.
func (c *client) ran() string {
	log, _ := os.ReadFile(filepath.Join(c.dir, "ran.log"))
	return strings.TrimSpace(string(log))
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %.300v, want %.300v", what, got, want)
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
