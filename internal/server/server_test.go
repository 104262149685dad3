package server

import (
	"context"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/cligate/cligate/internal/briefing"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/packs"
)

func TestServerOutlivesAPanic(t *testing.T) {
	g, err := launch.Options{Packs: packs.Library(), Dir: t.TempDir(), Env: []string{"HOME=" + t.TempDir()}}.Gate("intellia")
	if err != nil {
		t.Fatal(err)
	}
	defer g.Close()
	s := newServer(g, briefing.New(g), "test", nil)
	s.AddReceivingMiddleware(s.survivePanics, s.expirePrompts)
	addTool(s, &mcp.Tool{Name: "fail", InputSchema: map[string]string{"type": "object"}},
		func(context.Context, *mcp.CallToolRequest, struct{}) (string, error) { panic("on purpose") })
	s.AddResource(&mcp.Resource{Name: "fail", URI: "test://fail"},
		func(context.Context, *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) { panic("on purpose") })

	near, far := mcp.NewInMemoryTransports()
	if _, err := s.Connect(t.Context(), far, nil); err != nil {
		t.Fatal(err)
	}
	client, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), near, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = client.Close() }()

	_, err = client.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: "test://fail"})
	if err == nil || !strings.Contains(err.Error(), "internal error") {
		t.Errorf("a resource: got %v", err)
	}
	for _, call := range [][2]string{{"fail", "mcp_internal_error"}, {"run", "argv is empty"}} {
		result, err := client.CallTool(t.Context(), &mcp.CallToolParams{Name: call[0]})
		if err != nil || !result.IsError || !strings.Contains(result.Content[0].(*mcp.TextContent).Text, call[1]) {
			t.Errorf("%s: got %+v, %v", call[0], result, err)
		}
	}
}
