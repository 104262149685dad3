//go:build real && linux

package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"
)

// A model stands in for Anthropic's Messages API. It calls a tool with each of its lines in turn, and keeps what it is told.
type model struct {
	t     *testing.T
	lines []string
	tool  string // its name, or from a _ on, how that ends

	script []toolCall // if set, in place of lines and tool

	// follow, if set, gives the arguments of a further call from the last result, or nil.
	follow func(result string) object

	mu      sync.Mutex
	results map[string]json.RawMessage // by the call's id
	heard   strings.Builder            // every request, whole
	called  bool
	turns   int // requests that offered any tools
}

type toolCall struct {
	tool  string
	input object
}

func newModel(t *testing.T, lines ...string) *model {
	return &model{t: t, lines: lines, tool: "_run", results: map[string]json.RawMessage{}}
}

func callID(step int) string { return fmt.Sprint("toolu_", step) }

// result returns what the client gave the model for a line.
func (m *model) result(step int) string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return textOf(m.results[callID(step)])
}

// textOf reads the content of a result, which is a string or a list of blocks.
func textOf(content json.RawMessage) (text string) {
	var blocks []struct{ Text string }
	if json.Unmarshal(content, &blocks) != nil {
		_ = json.Unmarshal(content, &text) // there may be no result yet
	}
	for _, block := range blocks {
		text += block.Text
	}
	return text
}

// next returns a call with no input if the script is over.
func (m *model) next(step int) toolCall {
	switch {
	case step < len(m.script):
		return m.script[step]
	case step < len(m.lines):
		return toolCall{m.tool, object{"command": m.lines[step]}}
	case m.follow != nil:
		return toolCall{m.tool, m.follow(textOf(m.results[callID(step-1)]))}
	}
	return toolCall{}
}

// all returns all that the client has sent.
func (m *model) all() string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.heard.String()
}

// progress says how many turns the model has had, and whether it has called the tool.
func (m *model) progress() (turns int, called bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.turns, m.called
}

// want checks that each line's result holds its text.
func (m *model) want(texts ...string) {
	m.t.Helper()
	for step, text := range texts {
		if got := m.result(step); !strings.Contains(got, text) {
			m.t.Errorf("%s: want %q in the result, got %q", m.next(step).input, text, got)
		}
	}
}

func (m *model) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var request struct {
		Model    string
		Tools    []struct{ Name string }
		Messages []struct{ Content json.RawMessage }
	}
	body, _ := io.ReadAll(r.Body) // a part is no JSON
	m.mu.Lock()
	defer m.mu.Unlock()
	m.heard.Write(body)
	if !strings.HasSuffix(r.URL.Path, "/messages") || json.Unmarshal(body, &request) != nil {
		http.NotFound(w, r)
		return
	}
	for _, message := range request.Messages {
		var blocks []struct {
			ID      string `json:"tool_use_id"`
			Content json.RawMessage
		}
		_ = json.Unmarshal(message.Content, &blocks) // or it is plain text
		for _, block := range blocks {
			if block.ID != "" {
				m.results[block.ID] = block.Content
			}
		}
	}

	// A request without the tool is one of the client's own, such as for a title.
	block, delta, stop := object{"type": "text", "text": ""}, object{"type": "text_delta", "text": "The script is over."}, "end_turn"
	m.turns += min(1, len(request.Tools))
	for _, tool := range request.Tools {
		step := len(m.results)
		if call := m.next(step); call.input != nil && (tool.Name == call.tool || strings.HasPrefix(call.tool, "_") && strings.HasSuffix(tool.Name, call.tool)) {
			m.called = true
			input, _ := json.Marshal(call.input)
			block = object{"type": "tool_use", "id": callID(step), "name": tool.Name, "input": object{}}
			delta, stop = object{"type": "input_json_delta", "partial_json": string(input)}, "tool_use"
		}
	}
	usage := object{"input_tokens": 1, "output_tokens": 1}
	w.Header().Set("Content-Type", "text/event-stream")
	for _, event := range []object{
		{"type": "message_start", "message": object{"id": fmt.Sprint("msg_", len(request.Messages)), "type": "message", "role": "assistant", "model": request.Model, "content": []object{}, "usage": usage}},
		{"type": "content_block_start", "index": 0, "content_block": block},
		{"type": "content_block_delta", "index": 0, "delta": delta},
		{"type": "content_block_stop", "index": 0},
		{"type": "message_delta", "delta": object{"stop_reason": stop}, "usage": usage},
		{"type": "message_stop"},
	} {
		data, _ := json.Marshal(event)
		_, _ = fmt.Fprintf(w, "event: %s\ndata: %s\n\n", event["type"], data)
	}
}
