package server

import (
	"context"
	"errors"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/render"
)

// rootsPatience is how long a client may take to name its folders.
const rootsPatience = 3 * time.Second

// errNeedRoots ends a call with a question for the client itself, on the revisions that have no other way to ask.
var errNeedRoots = errors.New("the client's folders are needed")

//nolint:staticcheck // clients still say nothing else of a move
func askForRoots() *mcp.CallToolResult {
	return &mcp.CallToolResult{InputRequests: mcp.InputRequestMap{"roots": &mcp.ListRootsParams{}}}
}

// run carries out a request where the client works now. It asks at each call, since a client need not tell of a move.
func (s *server) run(ctx context.Context, r gate.Request, req *mcp.CallToolRequest) (*gate.Result, error) {
	r.Room = s.room(req)
	if info := req.ClientInfo(); info != nil {
		r.Client = render.Clip(info.Name, 100)
	}
	if s.host != nil {
		return s.runShared(ctx, r, req)
	}
	r = withApproval(r, req)
	switch {
	case r.Output != "", filepath.IsAbs(r.Dir), !hasRoots(req), s.rootless.Load():
	case r.Ticket != "":
		r.Dir = s.gate.FolderAskedIn(r.Ticket)
	default:
		roots, err := s.roots(ctx, req)
		if err != nil {
			return nil, err
		}
		if folder := s.workspace.Following(roots); folder != "" {
			r.Dir = filepath.Join(folder, r.Dir)
		}
	}
	return s.briefing.Run(ctx, r)
}

//nolint:staticcheck // as above
func hasRoots(req *mcp.CallToolRequest) bool {
	c := req.ClientCapabilities()
	return c != nil && c.RootsV2 != nil
}

//nolint:staticcheck // as above
func (s *server) roots(ctx context.Context, req *mcp.CallToolRequest) (folders []string, err error) {
	answer, answered := req.Params.InputResponses["roots"].(*mcp.ListRootsResult)
	_, modern := req.Params.Meta[mcp.MetaKeyProtocolVersion]
	if modern && !answered && req.Params.InputResponses == nil {
		return nil, errNeedRoots
	}
	if !modern {
		asking, cancel := context.WithTimeout(ctx, rootsPatience)
		defer cancel()
		answer, err = req.Session.ListRoots(asking, nil)
		if err != nil && ctx.Err() == nil {
			s.rootless.Store(true) // or each call would wait for it
		}
	}
	if answer == nil {
		return nil, nil
	}
	for _, root := range answer.Roots {
		if u, err := url.Parse(root.URI); err == nil && u.Scheme == "file" {
			if path := strings.TrimPrefix(u.Path, "/"); filepath.VolumeName(path) != "" {
				u.Path = path
			}
			folders = append(folders, filepath.FromSlash(u.Path))
		}
	}
	return folders, nil
}
