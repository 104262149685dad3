package server

import (
	"context"
	"encoding/json"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/cligate/cligate/internal/briefing"
	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/refusal"
)

const (
	// MaxBody bounds the bytes of a request over HTTP.
	MaxBody = 4 << 20
	// SessionHeader names a session, on the revisions that have them.
	SessionHeader = "Mcp-Session-Id"

	firstStateless = "2026-07-28"
	// recordPatience is how long the ledger may hold up an answer.
	recordPatience = 3 * time.Second
)

// A Host is what a session over HTTP is handed by the server that it is part of.
type Host struct {
	Version  string
	ID       string // what the client is to call the session
	Briefing *briefing.Briefing
	Draining <-chan struct{} // once closed, no call waits for a person

	// Turn waits until the server has room to run a call.
	Turn func(context.Context) (release func(), err error)
	// Count hears of each call that has been answered. Its outcome is ok, asked, or a refusal's code.
	Count func(tool, outcome string, took time.Duration)
}

// A Session serves one gate over Streamable HTTP. Whoever calls it has checked the token, the host and the origin.
type Session struct {
	server              *server
	stateless, stateful http.Handler
	greeted             atomic.Bool // the client's handshake was made here
	end                 context.CancelFunc
}

// NewSession starts nothing. Close the session before its gate.
func NewSession(g *gate.Gate, h Host) *Session {
	s := newServer(g, h.Briefing, h.Version, &h)
	life, end := context.WithCancel(context.Background())
	s.AddReceivingMiddleware(endWith(life), s.survivePanics, s.account, s.expirePrompts, s.guideResources)
	handler := func(stateless bool) http.Handler {
		return mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return s.Server }, &mcp.StreamableHTTPOptions{
			Stateless: stateless, MaxRequestBodyBytes: MaxBody, PropagateRequestCancellation: true,
			DisableLocalhostProtection: true, // it would refuse a proxy on the same machine
		})
	}
	return &Session{server: s, stateless: handler(true), stateful: handler(false), end: end}
}

// Sessionless reports whether a request is of a revision that has neither handshake nor session id.
func Sessionless(r *http.Request) bool { return r.Header.Get("Mcp-Protocol-Version") >= firstStateless }

// ServeHTTP also serves a client whose handshake another replica has made. That one cannot be asked anything:
// two replicas would give their questions the same ids, and an answer could reach the wrong one.
func (s *Session) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !Sessionless(r) && r.Header.Get(SessionHeader) == "" {
		s.greeted.Store(true)
	}
	if s.greeted.Load() {
		s.stateful.ServeHTTP(w, r)
	} else {
		s.stateless.ServeHTTP(w, r)
	}
}

// Close cancels the calls under way, and waits for them.
func (s *Session) Close() {
	s.end()
	for session := range s.server.Sessions() {
		_ = session.Close() // nobody is left to tell
	}
}

// turn waits for the host's leave to run. On stdio there is no host, and no wait.
func (s *server) turn(ctx context.Context) (release func(), err error) {
	if s.host == nil {
		return func() {}, nil
	}
	if release, err = s.host.Turn(ctx); err != nil {
		return nil, refusal.New(refusal.CannotStart, "the call was cancelled while it waited its turn")
	}
	return release, nil
}

// account has a call recorded before it is answered, so that a replica can be killed at any moment, and counts it.
func (s *server) account(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, req mcp.Request) (mcp.Result, error) {
		switch method {
		case "tools/call": // it takes its turn once no person is waited for
		case "resources/read", "completion/complete":
			release, err := s.turn(ctx)
			if err != nil {
				return nil, err
			}
			defer release()
		default:
			return next(ctx, method, req)
		}
		began := time.Now()
		result, err := next(ctx, method, req)
		flushing, cancel := context.WithTimeout(context.WithoutCancel(ctx), recordPatience)
		defer cancel()
		_ = s.gate.Ledger.Flush(flushing) // it is in the spool then, and the next try warns
		if answer, ok := result.(*mcp.CallToolResult); ok && err == nil {
			s.host.Count(req.(*mcp.CallToolRequest).Params.Name, outcomeOf(answer), time.Since(began))
		}
		return result, err
	}
}

func outcomeOf(answer *mcp.CallToolResult) string {
	if len(answer.Content) == 0 {
		return "asked"
	} else if !answer.IsError {
		return "ok"
	}
	var refused refusal.Error
	_ = json.Unmarshal([]byte(answer.Content[0].(*mcp.TextContent).Text), &refused) // refuse has written it
	return string(refused.Code)
}
