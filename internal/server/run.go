package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/output"
)

const runSchema = `{"type":"object","additionalProperties":false,"properties":{` +
	`"argv":{"type":"array","items":{"type":"string"},"description":%q},` +
	`"command":{"type":"string",` +
	`"description":"Instead of argv: a shell line, with pipes, &&, cd, heredocs, $(...), and text tools such as grep and jq"},` +
	`"stdin":{"type":"string","description":"Its input, as for -f -"},` +
	`"cwd":{"type":"string","description":"The folder to run in"},` +
	`"filter":{"type":"string","description":"jq program for JSON or YAML output"},` +
	`"grep":{"type":"string","description":"Keep lines that match this regexp"},` +
	`"head":{"type":"integer","description":"Keep the first N lines"},` +
	`"tail":{"type":"integer","description":"Keep the last N lines"},` +
	`"timeout":{"type":"string","description":"Shorter deadline, such as 10s, for a command that follows or watches"},` +
	`"output":{"type":"string","description":"Instead of argv: a kept result to read again"},` +
	`"offset":{"type":"integer","description":"With output: the byte to go on from"},` +
	`"unsandboxed":{"type":"boolean","description":"Only when a hint says so"}}}`

type runInput struct {
	Argv        []word   `json:"argv"`
	Command     string   `json:"command"`
	Stdin       *string  `json:"stdin"`
	Cwd         string   `json:"cwd"`
	Filter      string   `json:"filter"`
	Grep        string   `json:"grep"`
	Head        int      `json:"head"`
	Tail        int      `json:"tail"`
	Timeout     duration `json:"timeout"`
	Output      string   `json:"output"`
	Offset      int64    `json:"offset"`
	Unsandboxed bool     `json:"unsandboxed"`
}

// A word is a string that cannot be null, which would otherwise become an empty argument.
type word string

func (w *word) UnmarshalJSON(data []byte) error {
	if data[0] != '"' {
		return fmt.Errorf("every element of argv must be a string, and %.40s is not", data)
	}
	return json.Unmarshal(data, (*string)(w))
}

// A duration is written as 90s or 2m, or as a number of seconds.
type duration time.Duration

func (d *duration) UnmarshalJSON(data []byte) error {
	text := strings.Trim(string(data), `"`)
	if text == "null" || text == "" {
		return nil
	}
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	parsed, err := time.ParseDuration(text)
	if err != nil || parsed <= 0 {
		return errors.New("timeout must be a duration above zero, such as 30s")
	}
	*d = duration(parsed)
	return nil
}

func (s *server) addRun() {
	names := strings.Join(s.workspace.Names(), ", ")
	argv := "The arguments, one element each"
	if len(s.workspace.CLIs) > 1 {
		argv = "The program, then its arguments, one element each"
	}
	tool := &mcp.Tool{
		Name: "run",
		Description: "Run " + names + " and get the exit code and output. It is no general shell. " +
			"Reads run at once; a change may ask the user or be refused with a fix.",
		InputSchema: json.RawMessage(fmt.Sprintf(runSchema, argv)),
		Annotations: &mcp.ToolAnnotations{DestructiveHint: new(true), OpenWorldHint: new(true)},
		Meta:        mcp.Meta{"anthropic/alwaysLoad": true, "anthropic/maxResultSizeChars": runRoom},
	}
	if s.host != nil {
		tool.Description += " It runs on a shared server, which has none of your files: give input as stdin."
	}
	addTool(s, tool, func(ctx context.Context, req *mcp.CallToolRequest, in runInput) (*gate.Result, error) {
		r := gate.Request{
			Command: in.Command, Stdin: in.Stdin, Dir: in.Cwd, Output: in.Output,
			Timeout: time.Duration(in.Timeout), Unsandboxed: in.Unsandboxed,
			View: output.View{Filter: in.Filter, Grep: in.Grep, Head: in.Head, Tail: in.Tail, Offset: in.Offset},
		}
		for _, arg := range in.Argv {
			r.Argv = append(r.Argv, string(arg))
		}
		return s.run(ctx, r, req)
	})
}
