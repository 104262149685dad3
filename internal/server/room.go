package server

import (
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/cligate/cligate/internal/gate"
)

// runRoom is what the run tool asks a client to show. It has room for the JSON escapes of a result that is just under the limit.
const runRoom = gate.MaxResult * 5 / 4

// room returns how many bytes of an answer the client shows to the model, or zero if that is not known.
func (s *server) room(req *mcp.CallToolRequest) int {
	client := req.ClientInfo()
	if client == nil || client.Name == "" {
		return 0
	}
	switch client.Name {
	case "opencode", s.workspace.Env.Get("OPENCODE_CLIENT"): // in an editor it goes by that name
		return 50_000
	case "gemini-cli-mcp-client":
		return 40_000
	case "codex-mcp-client":
		return 10_000 // with some models; others take four times as much
	case "claude-code":
		if req.Params.Name == "run" {
			return runRoom // as the tool's _meta asks
		}
		return 49_000
	}
	return 0
}
