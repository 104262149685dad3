package hook

import (
	"encoding/json"
	"maps"
	"strings"

	"github.com/cligate/cligate/internal/render"
)

// A client has its own way to be told. nil says nothing.
type client struct {
	canAsk bool
	encode func(event, answer) json.RawMessage
}

var clients = map[string]client{
	"claude":   {true, forClaude},
	"vscode":   {true, forClaude},
	"codex":    {false, forCodex}, // which runs the command when it is told to ask
	"gemini":   {false, forGemini},
	"cursor":   {true, forCursor},
	"opencode": {true, forOpenCode},
}

// startsAfresh reports whether a client gives each line a new shell, in the folder that it has told the hook.
func startsAfresh(client string) bool { return client == "codex" || client == "gemini" }

// specific is Claude Code's hookSpecificOutput, which others have taken over.
type specific struct {
	Event         string          `json:"hookEventName"`
	Decision      decision        `json:"permissionDecision,omitempty"`
	Reason        string          `json:"permissionDecisionReason,omitempty"`
	UpdatedInput  arguments       `json:"updatedInput,omitempty"`
	UpdatedOutput json.RawMessage `json:"updatedToolOutput,omitempty"`
	ToolInput     arguments       `json:"tool_input,omitempty"`
}

func (s specific) reply() json.RawMessage {
	return render.JSON(map[string]specific{"hookSpecificOutput": s})
}

// rewritten returns all the arguments, since they replace those that were given.
func (a answer) rewritten(e event) arguments {
	if a.command == "" {
		return nil
	}
	input := maps.Clone(e.input)
	input["command"] = render.JSON(a.command)
	return input
}

func forClaude(e event, a answer) json.RawMessage {
	if a.decision == "" && a.command == "" && a.output == nil {
		return nil
	}
	return specific{Event: e.name, Decision: a.decision, Reason: a.reason, UpdatedInput: a.rewritten(e), UpdatedOutput: a.output}.reply()
}

// forCodex keeps to the few forms that Codex takes. It runs the command after any other.
func forCodex(e event, a answer) json.RawMessage {
	switch {
	case a.output != nil:
		return render.JSON(map[string]string{"decision": "block", "reason": textOf(a.output)})
	case a.decision == deny:
		return specific{Event: e.name, Decision: deny, Reason: a.reason}.reply()
	case a.command != "":
		return specific{Event: e.name, Decision: allow, UpdatedInput: a.rewritten(e)}.reply()
	}
	return nil
}

func forGemini(e event, a answer) json.RawMessage {
	switch {
	case a.output != nil:
		var result arguments
		_ = json.Unmarshal(a.output, &result) // with no such part, nothing is shown
		return render.JSON(map[string]string{"decision": "deny", "reason": textOf(result["llmContent"])})
	case a.decision == deny:
		return render.JSON(map[string]string{"decision": "deny", "reason": a.reason})
	case a.command != "":
		return render.JSON(struct {
			Decision decision `json:"decision,omitempty"`
			Specific specific `json:"hookSpecificOutput"`
		}{a.decision, specific{Event: e.name, ToolInput: a.rewritten(e)}})
	}
	return nil
}

// forCursor answers two events for one line: preToolUse can rewrite it, and then beforeShellExecution can ask.
func forCursor(e event, a answer) json.RawMessage {
	reply := struct {
		Permission decision  `json:"permission,omitempty"`
		User       string    `json:"user_message,omitempty"`
		Agent      string    `json:"agent_message,omitempty"`
		Input      arguments `json:"updated_input,omitempty"`
	}{Permission: a.decision, User: a.reason, Agent: a.reason}
	if plain(e.name) == "pretooluse" {
		reply.Input = a.rewritten(e)
	}
	return render.JSON(reply)
}

// forOpenCode is read by our own plugin.
func forOpenCode(_ event, a answer) json.RawMessage {
	return render.JSON(struct {
		Decision decision        `json:"decision,omitempty"`
		Reason   string          `json:"reason,omitempty"`
		Command  string          `json:"command,omitempty"`
		Shell    string          `json:"shell,omitempty"`
		Output   json.RawMessage `json:"output,omitempty"`
	}{a.decision, a.reason, a.command, a.shell, a.output})
}

func textOf(value json.RawMessage) string { return strings.Join(stringsIn(value), "\n") }
