//go:build real && linux

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
)

// again gives the model a new script, for another session.
func (m *model) again(lines ...string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.lines, m.results = lines, map[string]json.RawMessage{}
}

// lineAfter keeps the results so far, and returns the next line, or "".
func (m *model) lineAfter(results []string) string {
	m.mu.Lock()
	defer m.mu.Unlock()
	for step, result := range results {
		m.results[callID(step)], _ = json.Marshal(result)
	}
	line, _ := m.next(len(results)).input["command"].(string)
	return line
}

func stream(w http.ResponseWriter, events ...object) {
	w.Header().Set("Content-Type", "text/event-stream")
	for _, event := range events {
		data, _ := json.Marshal(event)
		_, _ = fmt.Fprintf(w, "data: %s\n\n", data)
	}
}

// serveResponses stands in for OpenAI's Responses API.
func (m *model) serveResponses(w http.ResponseWriter, r *http.Request) {
	var request struct{ Input []struct{ Output *string } }
	if json.NewDecoder(r.Body).Decode(&request) != nil {
		http.NotFound(w, r)
		return
	}
	var results []string
	for _, item := range request.Input {
		if item.Output != nil {
			results = append(results, *item.Output)
		}
	}
	item := object{"type": "message", "role": "assistant", "content": []object{{"type": "output_text", "text": "The script is over."}}}
	if line := m.lineAfter(results); line != "" {
		arguments, _ := json.Marshal(object{"cmd": line})
		item = object{"type": "function_call", "call_id": callID(len(results)), "name": "exec_command", "arguments": string(arguments)}
	}
	stream(w, object{"type": "response.output_item.done", "item": item}, object{"type": "response.completed", "response": object{"id": "response"}})
}

// serveGemini stands in for Google's API.
func (m *model) serveGemini(w http.ResponseWriter, r *http.Request) {
	var request struct {
		Contents []struct {
			Parts []struct {
				FunctionResponse *struct {
					Response struct{ Output, Error string }
				}
			}
		}
	}
	if json.NewDecoder(r.Body).Decode(&request) != nil {
		http.NotFound(w, r)
		return
	}
	var results []string
	for _, content := range request.Contents {
		for _, part := range content.Parts {
			if result := part.FunctionResponse; result != nil {
				results = append(results, result.Response.Output+result.Response.Error)
			}
		}
	}
	part := object{"text": "The script is over."}
	if line := m.lineAfter(results); line != "" {
		part = object{"functionCall": object{"name": "run_shell_command", "args": object{"command": line}}}
	}
	stream(w, object{"candidates": []object{{"content": object{"role": "model", "parts": []object{part}}, "finishReason": "STOP"}}})
}
