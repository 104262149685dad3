package server

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/refusal"
)

// The field is required and false by default, because some clients accept an empty form, or its defaults, unseen.
const approvalForm = `{"type":"object","properties":{` +
	`"approve":{"type":"boolean","title":"Run this command","default":false}},"required":["approve"]}`

// ask ends the call with a question. The handler is entered again with the answer: by the client on
// 2026-07-28, by the SDK on older revisions.
func ask(prompt *gate.Prompt) *mcp.CallToolResult {
	return &mcp.CallToolResult{RequestState: prompt.Ticket, InputRequests: mcp.InputRequestMap{
		"approval": &mcp.ElicitParams{Mode: "form", Message: prompt.Message, RequestedSchema: json.RawMessage(approvalForm)},
	}}
}

// withApproval adds what the client says about approval. None of it is trusted: the gate checks the ticket.
func withApproval(r gate.Request, req *mcp.CallToolRequest) gate.Request {
	r.CanAsk = showsForms(req.ClientCapabilities())
	if reply, ok := req.Params.InputResponses["approval"].(*mcp.ElicitResult); ok && reply != nil {
		r.Ticket, r.Approved = req.Params.RequestState, saysYes(req)
	}
	return r
}

func showsForms(c *mcp.ClientCapabilities) bool {
	return c != nil && c.Elicitation != nil && (c.Elicitation.Form != nil || c.Elicitation.URL == nil)
}

func saysYes(req *mcp.CallToolRequest) bool {
	reply, ok := req.Params.InputResponses["approval"].(*mcp.ElicitResult)
	return ok && reply != nil && reply.Action == "accept" && reply.Content["approve"] == true
}

// expirePrompts stands outside the SDK's own asking, and turns a prompt that failed or expired into a refusal.
func (s *server) expirePrompts(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, req mcp.Request) (mcp.Result, error) {
		if method != "tools/call" {
			return next(ctx, method, req)
		}
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		wait := &promptWait{cancel: cancel}
		defer wait.end()
		result, err := next(context.WithValue(ctx, promptWaitKey{}, wait), method, req)
		if err != nil && (wait.open() || strings.HasPrefix(err.Error(), "multi-round-trip:")) { // the SDK has no sentinel for it
			return s.refuse(refusal.New(refusal.Declined, "the command was not approved: the prompt failed or was not answered")), nil
		}
		return result, err
	}
}

type promptWaitKey struct{}

// A promptWait ends a call that the SDK holds open for a prompt which nobody answers.
type promptWait struct {
	cancel context.CancelFunc
	timer  *time.Timer
}

func (w *promptWait) begin() { w.timer = time.AfterFunc(gate.PromptLife, w.cancel) }

func (w *promptWait) open() bool { return w.timer != nil }

func (w *promptWait) end() {
	if w.open() {
		w.timer.Stop()
		w.timer = nil
	}
}
