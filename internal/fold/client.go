package fold

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"strings"
	"sync/atomic"

	"github.com/cligate/cligate/internal/refusal"
)

const (
	maxReply     = 32 << 20
	maxRejection = 32 << 10
)

// A client speaks HTTP to one runtime, as one account.
type client struct {
	Settings
	http      http.Client
	bearer    atomic.Pointer[string]
	loggingIn chan struct{}
	viewer    string // the account's id, once the schema has named it
}

func newClient(s Settings) *client {
	c := &client{Settings: s, loggingIn: make(chan struct{}, 1), http: http.Client{
		// A redirect could take the token or the password elsewhere, or post a change twice.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		// On a kept connection that the runtime has just closed, a change's outcome would be needlessly unknown.
		Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true},
	}}
	c.bearer.Store(&s.token)
	return c
}

// Credentials implements gate.Builtin.
func (c *client) Credentials() []string { return []string{c.password, c.token, *c.bearer.Load()} }

// A reply is an answer of the runtime, and those of its fields that matter here.
type reply struct {
	code     int
	location string
	body     []byte

	Status, Error, Message, Reason, Token string
	Details                               json.RawMessage
	User                                  struct{ ID string }
}

// send makes one request: a POST if it has a body. sent reports whether it may have reached the runtime.
func (c *client) send(ctx context.Context, path, token string, body []byte) (r reply, sent bool, err error) {
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.Server+path, bytes.NewReader(body))
	if err != nil {
		return r, false, err
	}
	if body != nil {
		request.Method = http.MethodPost
		request.Header.Set("Content-Type", "application/json")
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return r, connected.Load(), errors.Unwrap(err) // without the URL
	}
	defer func() { _ = response.Body.Close() }()
	r.code, r.location = response.StatusCode, response.Header.Get("Location")
	r.body, err = io.ReadAll(io.LimitReader(response.Body, maxReply+1))
	if len(r.body) > maxReply {
		return r, true, fmt.Errorf("its answer is over %d MB", maxReply>>20)
	}
	_ = json.Unmarshal(r.body, &r) // a field of another type stays empty, and is still in the body
	return r, true, err
}

// call makes a request as the account. Only a 401 is tried again, after a new login: the runtime checks the token first.
func (c *client) call(ctx context.Context, path string, body []byte) (reply, error) {
	token := *c.bearer.Load()
	r, sent, err := c.send(ctx, path, token, body)
	if err == nil && r.code == http.StatusUnauthorized && c.password != "" {
		if err := c.login(ctx, token); err != nil {
			return r, err
		}
		r, sent, err = c.send(ctx, path, *c.bearer.Load(), body)
	}
	if err == nil && r.code/100 == 2 && r.Status != "rejected" && isObject(r.body) {
		return r, nil
	}
	refused := c.failure(r, err)
	// A server error can come after the effects are stored, or from a proxy that gave up waiting.
	turnedDown := err == nil && (r.code/100 == 4 || r.Status == "rejected" || r.Error == "ontology_unavailable")
	if body != nil && sent && !turnedDown {
		explained := refusal.New(refusal.OutcomeUnknown, refused.Message+". The outcome of the change is unknown")
		refused.Message, refused.Code, refused.Fix = explained.Message, explained.Code, explained.Fix
	}
	return r, refused
}

// failure turns a request that did not succeed into a refusal that holds the runtime's whole answer.
func (c *client) failure(r reply, err error) *refusal.Error {
	down := func(format string, args ...any) *refusal.Error {
		return refusal.New(refusal.RuntimeDown, "the Fold runtime at "+c.Server+" "+fmt.Sprintf(format, args...))
	}
	switch {
	case err != nil:
		return down("is down or did not answer: %v", err)
	case r.code/100 == 3:
		return down("redirects to %q, which is not followed; if that is the runtime, give it as --server", r.location)
	case !isObject(r.body):
		return down("answered %d with something other than a JSON object", r.code)
	}
	said := strings.Trim(r.Error+": "+cmp.Or(r.Message, r.Reason), ": ")
	refused := refusal.New(refusal.Rejected, fmt.Sprintf("the runtime answered %d: %s", r.code, cmp.Or(said, http.StatusText(r.code))))
	if len(r.body) <= maxRejection {
		refused.Reason, refused.Details, refused.Rejection = r.Reason, r.Details, r.body
	} else {
		refused.Message = fmt.Sprintf("%s (its answer of %d bytes is too long to show)", refused.Message, len(r.body))
	}
	switch {
	case r.Error == string(refusal.NotPreapproved):
		refused.Code = refusal.NotPreapproved
		refused.Fix = "Keep within the limit in `details`, or ask the user for a preapproval in the runtime."
	case r.code == http.StatusUnauthorized:
		refused.Message += "; the token is not valid, or has expired"
		refused.Fix = "Ask the user for a new IDF_AUTH_TOKEN, or to set IDF_AGENT_PASSWORD, and to restart the server."
	}
	return refused
}
