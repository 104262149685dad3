package server

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/cligate/cligate/internal/briefing"
	"github.com/cligate/cligate/internal/learn"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/render"
)

const (
	// maxCompletions is the protocol's limit.
	maxCompletions = 100
	// Before this revision, a missing resource had a code of its own.
	notFoundUntil, codeNotFound = "2026-07-28", -32002
)

// guideResources serves the guides' resources beside those that the SDK holds. To register them would
// mean reading them at start.
func (s *server) guideResources(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, req mcp.Request) (mcp.Result, error) {
		if read, ok := req.(*mcp.ReadResourceRequest); ok && read.Params != nil &&
			!slices.ContainsFunc(s.briefing.Resources(), func(r briefing.Resource) bool { return r.URI == read.Params.URI }) {
			return s.readGuide(ctx, read)
		}
		result, err := next(ctx, method, req)
		if err != nil {
			return nil, err
		}
		switch list := result.(type) {
		case *mcp.ListResourcesResult:
			resources, err := s.briefing.Guides().Resources()
			if err != nil {
				refused := s.workspace.Refusal(err)
				return nil, rpcError(jsonrpc.CodeInternalError, refused.Message, refused)
			}
			for _, r := range resources {
				if list.NextCursor == "" && !slices.ContainsFunc(list.Resources, func(old *mcp.Resource) bool { return old.URI == r.URI }) {
					list.Resources = append(list.Resources, &mcp.Resource{URI: r.URI, Name: r.Name, Description: r.Title})
				}
			}
		case *mcp.ListResourceTemplatesResult:
			list.ResourceTemplates = append(list.ResourceTemplates, s.guideTemplates()...)
		}
		return result, nil
	}
}

func (s *server) guideTemplates() (templates []*mcp.ResourceTemplate) {
	for _, name := range s.workspace.Names() {
		for _, t := range learn.Templates {
			uri := fmt.Sprintf("%s://%s/{%s}", name, t.Folder, t.Variable)
			templates = append(templates, &mcp.ResourceTemplate{URITemplate: uri, Name: name + " " + t.Folder, Description: t.About})
		}
	}
	return templates
}

func (s *server) readGuide(ctx context.Context, req *mcp.ReadResourceRequest) (mcp.Result, error) {
	uri := req.Params.URI
	answer, err := s.briefing.Guides().Resource(ctx, uri)
	if err != nil {
		return nil, s.readError(err, req.ProtocolVersion())
	}
	text, mediaType := learn.Content(answer, s.workspace.Redactor().String)
	return contents(uri, mediaType, text), nil
}

func contents(uri, mediaType, text string) *mcp.ReadResourceResult {
	result := &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{{URI: uri, MIMEType: mediaType, Text: text}}}
	result.CacheScope = "private"
	return result
}

func (s *server) readError(err error, revision string) error {
	refused := s.workspace.Refusal(err)
	if refused.Code != refusal.NotFound {
		return rpcError(jsonrpc.CodeInternalError, refused.Message, refused)
	}
	var code int64 = jsonrpc.CodeInvalidParams
	if revision < notFoundUntil {
		code = codeNotFound
	}
	return rpcError(code, "Resource not found: "+refused.Message, refused)
}

func rpcError(code int64, message string, refused *refusal.Error) error {
	return &jsonrpc.Error{Code: code, Message: message, Data: render.JSON(refused)}
}

func (s *server) complete(ctx context.Context, req *mcp.CompleteRequest) (*mcp.CompleteResult, error) {
	values := []string{}
	if ref := req.Params.Ref; ref != nil {
		cli, rest, _ := strings.Cut(ref.URI, "://")
		folder, _, _ := strings.Cut(rest, "/")
		if shelf := s.briefing.Guides().Shelf(cli); shelf != nil {
			values = append(values, shelf.Complete(ctx, folder, req.Params.Argument.Value)...)
		}
	}
	shown, redactor := values[:min(len(values), maxCompletions)], s.workspace.Redactor()
	for i, value := range shown {
		shown[i] = redactor.String(value)
	}
	details := mcp.CompletionResultDetails{Values: shown, Total: len(values), HasMore: len(values) > len(shown)}
	return &mcp.CompleteResult{Completion: details}, nil
}
