package fold

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/redact"
)

// login replaces a stale token, unless another call has just done so. At start it registers an account that is new.
func (c *client) login(ctx context.Context, stale string) error {
	select {
	case c.loggingIn <- struct{}{}:
		defer func() { <-c.loggingIn }()
	case <-ctx.Done():
		return c.failure(reply{}, ctx.Err())
	}
	if *c.bearer.Load() != stale {
		return nil
	}
	r, _, err := c.send(ctx, "/api/auth/login", "", render.JSON(account{Email: c.Email, Password: c.password}))
	if err == nil && r.code == http.StatusUnauthorized && stale == "" {
		r, _, err = c.send(ctx, "/api/auth/register", "", render.JSON(c.newAccount()))
	}
	var message string
	switch {
	case err != nil || r.code/100 == 3 || !isObject(r.body):
		return c.failure(r, err)
	case r.code/100 != 2 || r.Token == "": // a short password is one that the redactor would not know
		message = fmt.Sprintf("cannot log in as %s (%d: %s); if the account was made elsewhere, set IDF_AGENT_PASSWORD to its password, "+
			"or IDF_AGENT_EMAIL to a new address", c.Email, r.code, strings.ReplaceAll(r.Error, c.password, redact.Mask))
	case c.viewer != "" && r.User.ID != c.viewer:
		message = fmt.Sprintf("the token has expired, and %s is not the account that it was for", c.Email)
	default:
		c.bearer.Store(&r.Token)
		return nil
	}
	return refusal.New(refusal.Rejected, message).WithFix("Nothing was changed. Ask the user to mend the login and to restart the server.")
}

// An account is the body of a login or a registration.
type account struct {
	Email    string `json:"email"`
	Password string `json:"password"`
	Name     string `json:"name,omitempty"`
	Options  struct {
		Role  string          `json:"role,omitempty"`
		Scope json.RawMessage `json:"scope,omitempty"`
	} `json:"opts,omitzero"`
}

func (c *client) newAccount() account {
	a := account{Email: c.Email, Password: c.password, Name: "mcp-agent"}
	a.Options.Role = c.Role
	if c.Scope != "" {
		a.Options.Scope = json.RawMessage(c.Scope)
	}
	return a
}
