package server

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/refusal"
)

// openEcho opens a gate for echo, of which only `echo say` is a read.
func openEcho(t *testing.T) *gate.Gate {
	t.Helper()
	g, err := launch.Options{
		Dir: t.TempDir(), Env: []string{"HOME=" + t.TempDir(), "PATH=" + os.Getenv("PATH")},
		Packs: pack.Library{Shipped: fstest.MapFS{
			"echo/pack.yaml": {Data: []byte("reads: [say]\n")},
			"echo/table.txt": {Data: []byte("say:\nchange:\n")},
		}},
	}.Gate("echo")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	return g
}

// connect serves a gate over pipes, to a client whose human never answers.
func connect(t *testing.T, g *gate.Gate, revision string) *mcp.ClientSession {
	t.Helper()
	serverIn, clientOut := io.Pipe()
	clientIn, serverOut := io.Pipe()
	ended := make(chan error)
	go func() { ended <- serve(context.Background(), g, "test", serverIn, serverOut) }()
	client := mcp.NewClient(&mcp.Implementation{Name: "test"}, &mcp.ClientOptions{
		ElicitationHandler: func(ctx context.Context, _ *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			<-ctx.Done()
			return nil, ctx.Err()
		},
	})
	session, err := client.Connect(t.Context(), &mcp.IOTransport{Reader: clientIn, Writer: clientOut},
		&mcp.ClientSessionOptions{ProtocolVersion: revision})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = session.Close()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	return session
}

func wantReply(t *testing.T, session *mcp.ClientSession, arguments map[string]any, want string) {
	t.Helper()
	result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "run", Arguments: arguments})
	if err != nil {
		t.Fatal(err)
	}
	if got := result.Content[0].(*mcp.TextContent).Text; !strings.Contains(got, want) {
		t.Fatalf("%v: want %s in %.300s", arguments, want, got)
	}
}

// Before 2026-07-28 the call stays open while the human is asked.
func TestUnansweredPromptEndsItsCall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		session, began := connect(t, openEcho(t), "2025-11-25"), time.Now()
		wantReply(t, session, map[string]any{"command": "change"}, "mcp_confirmation_declined")
		if waited := time.Since(began); waited != gate.PromptLife {
			t.Errorf("the prompt ended after %s", waited)
		}
	})
}

// From 2026-07-28 on the answer is a call of its own, which may come at any time.
func TestLateApprovalRunsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := openEcho(t)
		approveAfter := func(wait time.Duration) (*gate.Result, error) {
			request := gate.Request{Command: "change", CanAsk: true}
			_, err := g.Run(t.Context(), request)
			prompt, ok := errors.AsType[*gate.Prompt](err)
			if !ok {
				t.Fatalf("want a prompt, got %v", err)
			}
			time.Sleep(wait)
			request.Ticket, request.Approved = prompt.Ticket, true
			return g.Run(t.Context(), request)
		}
		if result, err := approveAfter(gate.PromptLife - time.Second); err != nil || result.Text() != "change\n" {
			t.Errorf("in time: got %+v, %v", result, err)
		}
		if result, err := approveAfter(gate.PromptLife + time.Second); err == nil || refusal.From(err).Code != refusal.StaleApproval {
			t.Errorf("too late: got %+v, %v", result, err)
		}
	})
}

func TestCallsLeakNothing(t *testing.T) {
	descriptors := func() int {
		open, _ := filepath.Glob("/dev/fd/*")
		return len(open)
	}
	if descriptors() == 0 {
		t.Skip("this system does not list descriptors")
	}
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // a finalizer would close what has leaked
	session := connect(t, openEcho(t), "")
	calls := func(rounds int) {
		for range rounds {
			wantReply(t, session, map[string]any{"command": "say hello"}, `"ok":true`)
			wantReply(t, session, map[string]any{"command": "say hello", "grep": "h"}, `"output"`)
			wantReply(t, session, map[string]any{"command": "say | cat"}, string(refusal.ShellSyntax))
			wantReply(t, session, map[string]any{"output": "gone"}, string(refusal.OutputGone))
		}
	}
	calls(50) // the store of kept results fills
	goroutines, open := runtime.NumGoroutine(), descriptors()
	calls(500)
	const slack = 8 // for the ledger's files and goroutines, which come when it first writes
	for tries := 0; runtime.NumGoroutine() > goroutines+slack || descriptors() > open+slack; tries++ {
		if tries == 500 {
			t.Fatalf("from %d goroutines and %d descriptors to %d and %d", goroutines, open, runtime.NumGoroutine(), descriptors())
		}
		time.Sleep(20 * time.Millisecond) // a call's goroutine outlives its reply by a little
	}
}
