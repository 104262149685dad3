package hook

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/policy"
)

// The clients' events differ in little but their names, so one decoder reads them all. That also serves the clients
// that load another's settings.
var (
	kinds = map[string]kind{
		"sessionstart": sessionStart, "pretooluse": beforeTool, "beforetool": beforeTool, "beforereadfile": beforeTool,
		"beforeshellexecution": beforeShell, "preskillshellcommand": beforeShell, "posttooluse": afterTool, "aftertool": afterTool,
	}
	shellTools = []string{"bash", "shell", "monitor", "runshellcommand", "runterminalcommand", "runinterminal"}
)

// plain gives one spelling to file_path and filePath.
func plain(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

// arguments are a tool's, as the model gave them.
type arguments map[string]json.RawMessage

// texts returns the strings, at any depth, of the arguments with one of these plain names.
func (a arguments) texts(names ...string) (texts []string) {
	for name, value := range a {
		if slices.Contains(names, plain(name)) {
			texts = append(texts, stringsIn(value)...)
		}
	}
	return texts
}

func decode(text []byte) (e event, err error) {
	var in struct {
		Event        string          `json:"hook_event_name"`
		Session      string          `json:"session_id"`
		Conversation string          `json:"conversation_id"`
		Cwd          string          `json:"cwd"`
		Roots        []string        `json:"workspace_roots"`
		Mode         string          `json:"permission_mode"`
		Tool         string          `json:"tool_name"`
		Input        json.RawMessage `json:"tool_input"`
		Output       json.RawMessage `json:"tool_response"`
	}
	text = bytes.TrimPrefix(text, []byte("\ufeff"))
	if err := json.Unmarshal(text, &in); err != nil {
		return e, fmt.Errorf("the input is not a hook's JSON: %w", err)
	} else if in.Event == "" {
		return e, errors.New("the input has no hook_event_name")
	}
	e = event{
		kind: kinds[plain(in.Event)], name: in.Event, id: hash(string(text)), session: cmp.Or(in.Session, in.Conversation),
		dir: in.Cwd, canAsk: in.Mode != "dontAsk", output: in.Output,
	}
	if e.dir == "" && len(in.Roots) > 0 {
		e.dir = in.Roots[0]
	}
	if in.Tool == "" && in.Input == nil { // Cursor's events for one tool have its arguments at the top
		in.Input = text
	}
	if strings.HasPrefix(in.Tool, "mcp_") {
		e.kind = other
	} else if e.kind == beforeTool && slices.Contains(shellTools, plain(in.Tool)) {
		e.kind = beforeShell
	}
	e.ranLine = e.kind == afterTool && slices.Contains(shellTools, plain(in.Tool))
	_ = json.Unmarshal(in.Input, &e.input) // a tool that takes no object names no file
	e.dir, err = filepath.Abs(e.dir)
	if err == nil && e.kind == beforeShell {
		err = e.takeCommand()
	}
	return e, err
}

// takeCommand finds a shell tool's line among its arguments, and the folder that it is to run in.
func (e *event) takeCommand() error {
	var command *string
	if json.Unmarshal(e.input["command"], &command) != nil || command == nil {
		return errors.New("the input has no text as its command")
	}
	e.command = *command
	for _, dir := range e.input.texts("workdir", "dirpath", "workingdirectory") {
		e.dir = policy.PathFrom(e.dir, dir)
	}
	e.dir = policy.RealPath(e.dir)
	return nil
}

// stringsIn returns the strings of a JSON value, at any depth.
func stringsIn(value json.RawMessage) (texts []string) {
	mapStrings(value, func(text string) string {
		texts = append(texts, text)
		return text
	})
	return texts
}

// mapStrings returns a JSON value with each string in it replaced.
func mapStrings(value json.RawMessage, replace func(string) string) json.RawMessage {
	var text string
	var list []json.RawMessage
	var object arguments
	switch {
	case bytes.HasPrefix(value, []byte(`"`)) && json.Unmarshal(value, &text) == nil:
		return render.JSON(replace(text))
	case bytes.HasPrefix(value, []byte("[")) && json.Unmarshal(value, &list) == nil:
		for i, item := range list {
			list[i] = mapStrings(item, replace)
		}
		return render.JSON(list)
	case bytes.HasPrefix(value, []byte("{")) && json.Unmarshal(value, &object) == nil:
		for name, item := range object {
			if name != "base64" { // a picture
				object[name] = mapStrings(item, replace)
			}
		}
		return render.JSON(object)
	}
	return value
}
