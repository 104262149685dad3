package hosted

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/cligate/cligate/internal/server"
)

// sessionID makes an id that any replica knows to be the caller's.
func sessionID(c caller, random string) string { return random + "-" + digest(c.tag, random)[:16] }

func (s *Server) serveMCP(w http.ResponseWriter, r *http.Request) *rejection {
	c, rejected := s.bearerOf(r)
	if rejected != nil {
		return rejected
	}
	rules := s.rules.Load()
	role, admitted := s.roleOf(rules, c)
	if !admitted {
		message := fmt.Sprintf("None of the groups of %s has a role here. The token has %.500q.", c.Name, c.Groups)
		return &rejection{http.StatusForbidden, "role", message}
	}
	account, key := s.sessions.account(c.tag), r.Header.Get(server.SessionHeader)
	random, _, _ := strings.Cut(key, "-")
	switch {
	case !account.rate.Allow():
		return errTooFast
	case key != "" && key != sessionID(c, fmt.Sprintf("%.26s", random)):
		return errNoSession
	case r.Method == http.MethodDelete && key != "":
		s.sessions.end(account, key)
		w.WriteHeader(http.StatusNoContent)
		return nil
	case r.Method != http.MethodPost: // the server says nothing unasked, so it offers no stream for that
		w.Header().Set("Allow", "POST, DELETE")
		w.WriteHeader(http.StatusMethodNotAllowed)
		return nil
	case server.Sessionless(r):
		key = "login " + c.login
	case key == "":
		key = sessionID(c, rand.Text())
	}
	release, rejected := takeBody(w, r, account)
	if rejected != nil {
		return rejected
	}
	defer release()
	under := standing{rules: rules, person: digest(append([]string{c.Name}, c.Groups...)...)}
	session, rejected := s.sessions.enter(account, key, under, func() (*opened, error) {
		d, err := s.openDesk(rules.catalog, c, role)
		if err != nil {
			return nil, err
		}
		return &opened{d, server.NewSession(d.gate, server.Host{
			Version: s.Version, ID: key, Briefing: rules.briefing.For(d.gate), Draining: s.draining, Count: s.metrics.count,
			Turn: func(ctx context.Context) (func(), error) { return s.sessions.turn(ctx, account) },
		})}, nil
	})
	if rejected != nil {
		return rejected
	}
	return s.serveSession(w, r, session)
}

// serveSession hands a request to a session that it has entered, and leaves that. One that cannot be opened is not kept.
func (s *Server) serveSession(w http.ResponseWriter, r *http.Request, session *session) *rejection {
	o, err := session.open()
	if err == nil {
		err = o.tidy()
	}
	defer s.sessions.leave(session, err == nil)
	if err != nil {
		s.warn(err)
		return errBroken
	}
	o.mcp.ServeHTTP(w, r)
	return nil
}

// takeBody reads the body whole, if the caller has room for it.
func takeBody(w http.ResponseWriter, r *http.Request, a *account) (release func(), rejected *rejection) {
	size := max(r.ContentLength, leastBytes)
	if r.ContentLength < 0 {
		size = server.MaxBody
	}
	if size > server.MaxBody {
		if r.Header.Get("Expect") == "" { // a client that is cut off while it sends never sees why
			_, _ = io.CopyN(io.Discard, r.Body, bytesEach)
		}
		return nil, errTooLarge
	} else if !a.bytes.TryAcquire(size) {
		return nil, errTooBusy
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, server.MaxBody))
	switch _, tooLarge := errors.AsType[*http.MaxBytesError](err); {
	case tooLarge:
		rejected = errTooLarge
	case err != nil:
		rejected = errBody
	case bytes.HasPrefix(bytes.TrimSpace(body), []byte("[")): // it would be many calls at the price of one
		rejected = errBatch
	}
	if rejected != nil {
		a.bytes.Release(size)
		return nil, rejected
	}
	kept := max(int64(len(body)), leastBytes)
	a.bytes.Release(size - kept)
	_ = http.NewResponseController(w).SetReadDeadline(time.Time{}) // or it would cancel a long call
	r.Body = io.NopCloser(bytes.NewReader(body))
	return func() { a.bytes.Release(kept) }, nil
}
