//go:build real && linux

package e2e

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

// An agent is a real client, with a person at it who says yes to everything.
type agent struct {
	name                   string
	shell, read, edit      string // its tools
	path, oldText, newText string // their arguments
	// work plays the script and a slash command, if one is named. It returns the prompts that the person has answered, by the id of the call.
	work func(t *testing.T, bed *testbed.Bed, m *model, command string) map[string]string
}

var agents = []agent{
	{"claude", "Bash", "Read", "Edit", "file_path", "old_string", "new_string", workInClaudeCode},
	{"opencode", "shell", "read", "edit", "path", "oldString", "newString", workInOpenCode},
}

func (a agent) call(bed *testbed.Bed, step dayStep) toolCall {
	switch {
	case step.file == "":
		return toolCall{a.shell, object{"command": step.line}}
	case step.edit[0] == "":
		return toolCall{a.read, object{a.path: bed.Path(step.file)}}
	}
	return toolCall{a.edit, object{a.path: bed.Path(step.file), a.oldText: step.edit[0], a.newText: step.edit[1]}}
}

// workInClaudeCode answers its prompts as an editor does, and takes each offer not to be asked again.
func workInClaudeCode(t *testing.T, bed *testbed.Bed, _ *model, command string) map[string]string {
	cmd := bed.Command("claude", "--print", "--verbose", "--input-format=stream-json", "--output-format=stream-json",
		"--permission-mode=default", "--permission-prompt-tool=stdio")
	cmd.Stderr = os.Stderr
	input, err := cmd.StdinPipe()
	must(t, err)
	output, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	defer func() { _, _ = input.Close(), cmd.Wait() }()
	send, events, prompts := json.NewEncoder(input), json.NewDecoder(output), map[string]string{}
	message := "go"
	if command != "" {
		message = "/" + command
	}
	must(t, send.Encode(object{"type": "user", "message": object{"role": "user", "content": message}}))
	for {
		var event struct {
			Type    string
			ID      string `json:"request_id"`
			Request struct {
				Call   string `json:"tool_use_id"`
				Input  json.RawMessage
				Reason string            `json:"decision_reason"`
				Offers []json.RawMessage `json:"permission_suggestions"`
			}
		}
		must(t, events.Decode(&event))
		switch r := event.Request; event.Type {
		case "result":
			return prompts
		case "control_request":
			if prompts[r.Call] != "" {
				t.Errorf("a second prompt for %s", r.Input)
			}
			prompts[r.Call] = "May it? " + r.Reason
			answer := object{"behavior": "allow", "updatedInput": r.Input, "updatedPermissions": append([]json.RawMessage{}, r.Offers...)}
			must(t, send.Encode(object{"type": "control_response", "response": object{"subtype": "success", "request_id": event.ID, "response": answer}}))
		}
	}
}

// person notes each prompt as OpenCode is about to show it. A project's plugins come after the user's.
const person = `import { appendFileSync } from "node:fs"
export default { id: "person", async setup(ctx) {
  await ctx.permission.hook("evaluate", (e) => {
    if (e.effect === "ask") appendFileSync(process.env.HOME + "/prompts", JSON.stringify({ [e.source?.id ?? e.metadata.cligate]: "May it? " + e.resources.join(" ") }) + "\n")
  })
} }
`

// workInOpenCode has it ask before shell lines and edits, which it would otherwise all allow.
func workInOpenCode(t *testing.T, bed *testbed.Bed, m *model, command string) map[string]string {
	bed.Write("~/.config/opencode/opencode.json", `{`+openCodeModel(bed)+`, "permission": {"bash": "ask", "edit": "ask"}}`)
	bed.Write(".opencode/plugins/person.js", person)
	bed.Write(".opencode/.gitignore", "*\n")
	defer bed.Run("opencode", "service", "stop")
	bed.Run("opencode", "run", "--auto", "--session", "ses_day", "go")
	if before, _ := m.progress(); command != "" { // run takes none
		bed.Run("opencode", "api", "POST", "/api/session/ses_day/command", "--data", `{"name": "`+command+`", "text": ""}`)
		bed.Await("the command's turn", func() bool { turns, _ := m.progress(); return turns > before })
	}
	prompts := map[string]string{}
	for line := range strings.Lines(bed.Read("~/prompts")) {
		before := len(prompts)
		if must(t, json.Unmarshal([]byte(line), &prompts)); len(prompts) == before {
			t.Errorf("a second prompt for one call: %s", line)
		}
	}
	return prompts
}
