package server

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/render"
)

// On a shared server every question is a request in the ledger, so that any replica can take its answer, once.

const pollEvery = 500 * time.Millisecond

// A question ends a call with an elicitation.
type question struct{ *mcp.CallToolResult }

func (question) Error() string { return "the command needs approval" }

// A ticket names the request that a question is about, and the call that made it.
type ticket struct {
	seq      int64
	id, call string
}

func (t ticket) String() string { return fmt.Sprint(t.seq, " ", t.id, " ", t.call) }

func sumOf(r gate.Request) string {
	var intent string
	if r.Intent != nil {
		intent = r.Intent.Name
	}
	call := fmt.Appendf(nil, "%q %q %q %s %s", r.Argv, r.Command, intent, render.JSON(r.Arguments), render.JSON(r.Stdin))
	return fmt.Sprintf("%.12x", sha256.Sum256(call))
}

// runShared carries out a request, and asks about a change that has to wait.
func (s *server) runShared(ctx context.Context, r gate.Request, req *mcp.CallToolRequest) (*gate.Result, error) {
	if req.Params.RequestState == "" || len(req.Params.InputResponses) == 0 { // it answers no question
		result, err := s.runInTurn(ctx, r)
		if err != nil {
			err = s.askAbout(ctx, err, sumOf(r), req.ClientCapabilities())
		}
		return result, err
	}
	var t ticket
	_, _ = fmt.Sscan(req.Params.RequestState, &t.seq, &t.id, &t.call) // one that is made up names no request of the caller's
	fate, err := s.gate.Ledger.Fate(ctx, t.id, t.seq)
	if err != nil {
		return nil, errLedger(err)
	}
	if fate.Request.User != s.gate.Caller.Name || t.call != sumOf(r) || fate.Spent {
		return nil, errStale()
	}
	page, _ := req.Params.InputResponses["page"].(*mcp.ElicitResult)
	if page == nil {
		return s.runAfterForm(ctx, r, fate, saysYes(req))
	}
	if page.Action == "accept" {
		fate = s.await(ctx, fate)
	}
	if fate.Answer.Event != "" && req.ProtocolVersion() < firstStateless { // the client may close its dialog
		_ = req.Session.NotifyElicitationComplete(ctx, &mcp.ElicitationCompleteParams{ElicitationID: t.id})
	}
	if fate.Answer.Event == ledger.Denied {
		return nil, errDenied(fate)
	}
	return s.runInTurn(ctx, r) // if the request still waits, the refusal says where
}

func (s *server) runInTurn(ctx context.Context, r gate.Request) (*gate.Result, error) {
	release, err := s.turn(ctx)
	if err != nil {
		return nil, err
	}
	defer release()
	return s.briefing.Run(ctx, r)
}

// runAfterForm carries out a request that the caller has answered in the client's own form.
func (s *server) runAfterForm(ctx context.Context, r gate.Request, fate ledger.Fate, yes bool) (*gate.Result, error) {
	if err := s.takeAnswer(ctx, fate, yes); err != nil {
		return nil, err
	}
	result, err := s.runInTurn(ctx, r)
	if err != nil { // the yes was for this moment, and must not be left for a later call
		_, _ = s.gate.Ledger.Redeem(context.WithoutCancel(ctx), fate.Request.Binding, s.gate.Caller.Name) // or it expires
		if refusal.From(err).Request != "" {
			err = errStale()
		}
	}
	return result, err
}

// askAbout turns a refusal that names a request into a question, if the client can put one: a form for
// what callers may approve themselves, and otherwise the request's page.
func (s *server) askAbout(ctx context.Context, refused error, call string, c *mcp.ClientCapabilities) error {
	id := refusal.From(refused).Request
	if id == "" || s.gate.NoAsk || c == nil || c.Elicitation == nil {
		return refused
	}
	request, err := s.gate.Ledger.FindRequest(ctx, id)
	if err != nil || request.Terms == nil {
		return refused
	}
	state := ticket{request.Seq, id, call}.String()
	switch terms := request.Terms; {
	case terms.Own && showsForms(c):
		return question{ask(&gate.Prompt{Message: request.Prompt, Ticket: state})}
	case c.Elicitation.URL != nil && (terms.Own || terms.Approvers != nil):
		message := refusal.From(refused).Message + ". The call goes on once it is approved on this page."
		return question{&mcp.CallToolResult{RequestState: state, InputRequests: mcp.InputRequestMap{
			"page": &mcp.ElicitParams{Mode: "url", Message: message, URL: s.gate.Page(id), ElicitationID: id},
		}}}
	}
	return refused
}

// takeAnswer records the caller's answer to a form, and returns nil if the call is to run.
func (s *server) takeAnswer(ctx context.Context, fate ledger.Fate, yes bool) error {
	switch {
	case fate.Answer.Event == ledger.Denied:
		return errDenied(fate)
	case fate.Request.Terms == nil || !fate.Request.Terms.Own: // no form was shown for it
		return errStale()
	case fate.Answer.Event == "":
		err := s.gate.Ledger.Answer(ctx, fate.Request, yes, s.gate.Caller)
		if _, refused := errors.AsType[*ledger.Denial](err); refused {
			return errStale()
		} else if err != nil {
			return errLedger(err)
		}
	}
	if !yes {
		return refusal.New(refusal.Declined, "the command needs approval, and was not approved")
	}
	return nil
}

// await waits for a request's answer, through any time in which the ledger is down.
func (s *server) await(ctx context.Context, fate ledger.Fate) ledger.Fate {
	ctx, cancel := context.WithTimeout(ctx, gate.PromptLife)
	defer cancel()
	for fate.Answer.Event == "" {
		select {
		case <-ctx.Done():
			return fate
		case <-s.host.Draining:
			return fate
		case <-time.After(pollEvery):
		}
		if now, err := s.gate.Ledger.Fate(ctx, fate.Request.Grant, fate.Request.Seq); err == nil {
			fate = now
		}
	}
	return fate
}

func errDenied(fate ledger.Fate) error {
	return refusal.New(refusal.Declined, fmt.Sprintf("request %s was denied by %s", fate.Request.Grant, fate.Answer.User))
}

func errStale() error {
	return refusal.New(refusal.StaleApproval,
		"the approval does not cover this call: it is used up or expired, or the command or its target has changed")
}

func errLedger(err error) error {
	return refusal.New(refusal.NotRecorded, "the command did not run, because its approval cannot be had from "+err.Error())
}
