package server

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/refusal"
)

// addDomain serves each intent as a tool, and the collections and grants as resources.
func (s *server) addDomain() {
	for _, intent := range s.gate.Domain.Tools {
		tool := &mcp.Tool{
			Name: intent.Name, Title: intent.Title, Description: intent.Description, InputSchema: intent.Schema,
			Annotations: &mcp.ToolAnnotations{Title: intent.Title, ReadOnlyHint: intent.ReadOnly, DestructiveHint: &intent.Destructive},
		}
		addTool(s, tool, func(ctx context.Context, req *mcp.CallToolRequest, arguments map[string]json.RawMessage) (*gate.Result, error) {
			return s.run(ctx, gate.Request{Intent: &intent, Arguments: arguments}, req)
		})
	}
	for _, r := range s.briefing.Resources() {
		resource := &mcp.Resource{URI: r.URI, Name: r.Name, Description: r.Description, MIMEType: "application/json"}
		s.AddResource(resource, func(ctx context.Context, _ *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
			text, err := r.Read(ctx)
			if err != nil {
				return nil, rpcError(jsonrpc.CodeInternalError, err.Error(), refusal.From(err))
			}
			return contents(r.URI, resource.MIMEType, text), nil
		})
	}
}

// A document is one of the domain's resources, as search gives it to a client that has no resources.
type document struct {
	Resource string          `json:"resource"`
	JSON     json.RawMessage `json:"json"`
}

func (d *document) Text() string { return string(d.JSON) }

// findDocument returns nil if no resource of the domain has this URI.
func (s *server) findDocument(ctx context.Context, uri string) (*document, error) {
	for _, r := range s.briefing.Resources() {
		if r.URI == strings.TrimSpace(uri) {
			text, err := r.Read(ctx)
			return &document{r.URI, json.RawMessage(text)}, err
		}
	}
	return nil, nil
}
