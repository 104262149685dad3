package hosted

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/cligate/cligate/internal/render"
)

// showMetadata tells a client where to log in, as RFC 9728 has it.
func (s *Server) showMetadata(w http.ResponseWriter, r *http.Request) {
	if s.Dev {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = render.Print(w, struct { // the client has gone
		Resource string   `json:"resource"`
		Issuers  []string `json:"authorization_servers"`
		Scopes   []string `json:"scopes_supported"`
		Methods  []string `json:"bearer_methods_supported"`
	}{s.url.String() + "/mcp", []string{s.issuers[0].Name}, s.issuers[0].scopes(), []string{"header"}})
}

func (s *Server) challenge(hadToken bool) string {
	parts := []string{`realm="cligate"`}
	if hadToken {
		parts = append(parts, `error="invalid_token"`)
	}
	if !s.Dev {
		parts = append(parts, fmt.Sprintf(`resource_metadata="%s%s/mcp"`, s.url, metadataPath))
	}
	return "Bearer " + strings.Join(parts, ", ")
}

// bearerOf returns whom the request's token speaks for.
func (s *Server) bearerOf(r *http.Request) (caller, *rejection) {
	words := strings.Fields(r.Header.Get("Authorization"))
	if len(words) != 2 || !strings.EqualFold(words[0], "Bearer") {
		return caller{}, errNoToken
	}
	c, err := s.identify(r.Context(), words[1])
	if err != nil {
		return c, &rejection{http.StatusUnauthorized, "token", "The token is not taken: " + render.Clip(err.Error(), 300)}
	}
	return c, nil
}

func (s *Server) identify(ctx context.Context, token string) (caller, error) {
	if s.dev != nil && same(token, s.dev.token) {
		return s.dev.caller, nil
	} else if s.dev != nil {
		return caller{}, errors.New("it is not the one that was printed")
	}
	from, err := issuerOf(token, s.issuers)
	if err != nil {
		return caller{}, err
	}
	verified, err := from.verify(ctx, token, s.audience)
	if err != nil {
		return caller{}, err
	}
	return callerOf(verified, from)
}
