// Package server puts a gate on MCP. Call [Serve] for stdio, or [NewSession] for HTTP. It is the only package that knows the protocol.
//
// A call passes wire.go, the middleware that serve lists, tool.go, and then run.go or another tool's file.
package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/cligate/cligate/internal/briefing"
	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/tempdir"
	"github.com/cligate/cligate/internal/workspace"
)

// pinDelay lets the handshake have the processor before the default targets are read. An earlier call reads them itself.
const pinDelay = 20 * time.Millisecond

type server struct {
	*mcp.Server
	gate      *gate.Gate
	workspace *workspace.Workspace
	briefing  *briefing.Briefing
	host      *Host       // nil on stdio
	rootless  atomic.Bool // the client has failed to name its folders
}

// Serve answers requests until the input or ctx ends. Every command has been stopped when it returns.
func Serve(ctx context.Context, g *gate.Gate, version string, in io.Reader, out io.Writer) error {
	go signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // a closed stdout must not kill us before the clean-up
	swept := make(chan struct{})
	go func() {
		tempdir.Sweep()
		close(swept)
	}()
	err := serve(ctx, g, version, in, out)
	select {
	case <-swept:
	case <-time.After(lastWord): // the next server goes on with it
	}
	return err
}

func serve(ctx context.Context, g *gate.Gate, version string, in io.Reader, out io.Writer) error {
	defer time.AfterFunc(pinDelay, g.Workspace.Pin).Stop()
	s := newServer(g, briefing.New(g), version, nil)
	stopping, stop := context.WithCancel(context.Background())
	defer stop()
	s.AddReceivingMiddleware(endWith(stopping), s.survivePanics, s.expirePrompts, s.guideResources)
	w := newWire(ctx, in, out, func() { g.Workspace.Stop(); stop() })
	err := s.Run(context.WithoutCancel(ctx), w)
	w.out.drain(ctx)
	if errors.Is(err, io.EOF) || errors.Is(err, syscall.EPIPE) || ctx.Err() != nil {
		return nil
	}
	return err
}

func newServer(g *gate.Gate, b *briefing.Briefing, version string, host *Host) *server {
	s := &server{gate: g, workspace: g.Workspace, briefing: b, host: host}
	options := &mcp.ServerOptions{
		Instructions: s.briefing.Instructions(), CompletionHandler: s.complete,
		Capabilities: &mcp.ServerCapabilities{Tools: &mcp.ToolCapabilities{}, Resources: &mcp.ResourceCapabilities{}},
	}
	if host != nil {
		options.GetSessionID = func() string { return host.ID }
	}
	s.Server = mcp.NewServer(&mcp.Implementation{Name: "cligate", Version: version}, options)
	s.addRun()
	s.addDomain()
	s.addLearning()
	return s
}

// endWith cancels handlers and open prompts when the server stops. The SDK would only wait for them.
func endWith(stopping context.Context) mcp.Middleware {
	return func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, req mcp.Request) (mcp.Result, error) {
			ctx, cancel := context.WithCancel(ctx)
			defer cancel()
			defer context.AfterFunc(stopping, cancel)()
			return next(ctx, method, req)
		}
	}
}

func (s *server) survivePanics(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, req mcp.Request) (result mcp.Result, err error) {
		defer func() {
			cause := recover()
			if cause == nil {
				return
			}
			report := fmt.Sprintf("cligate: panic in %s: %v\n%s", method, cause, debug.Stack())
			fmt.Fprintln(os.Stderr, s.workspace.Redactor().String(report))
			if method == "tools/call" {
				result = s.refuse(refusal.New(refusal.Internal, "cligate failed on this call"))
			} else {
				err = &jsonrpc.Error{Code: jsonrpc.CodeInternalError, Message: "internal error"}
			}
		}()
		return next(ctx, method, req)
	}
}
