// Package hook stands in a client's own shell tool. It has three parts, each a process of its own:
//
//   - [Hook.Answer] judges a line before the client runs it, and leaves a note.
//   - [Shell] runs the line with shims first on PATH, and masks all that it prints.
//   - [StandIn] is such a shim. It takes one command through the gate, with what the note has cleared.
package hook

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/refusal"
)

const maxEvent = 32 << 20

// A Hook answers one client.
type Hook struct {
	launch.Options          // with Client and Env set
	CLIs           []string // none means all that have a pack
	Within         string   // if set, it answers only the sessions in this repository
}

// An event is what a client is about to do, or has done.
type event struct {
	kind         kind
	name         string // the client's own for it
	id           string // a hash of it all
	session, dir string
	canAsk       bool
	ranLine      bool // it comes after a shell tool
	command      string
	input        arguments
	output       json.RawMessage
}

type kind int

const (
	other kind = iota
	sessionStart
	beforeShell
	beforeTool
	afterTool
)

// An answer with no field set leaves it all to the client.
type answer struct {
	decision decision
	reason   string
	command  string // to run instead
	shell    string // to run it with, for a client that can be given one
	output   json.RawMessage
}

type decision string

const (
	allow decision = "allow"
	ask   decision = "ask"
	deny  decision = "deny"
)

// Clients lists those that there is a hook for.
func Clients() []string { return slices.Sorted(maps.Keys(clients)) }

// Answer reads one event and writes the answer, if there is one. After an error the client must not go on.
func (h Hook) Answer(ctx context.Context, in io.Reader, out io.Writer) error {
	c, ok := clients[h.Client]
	if !ok {
		return fmt.Errorf("there is no hook for %q; there is one for %s", h.Client, strings.Join(Clients(), ", "))
	}
	text, err := io.ReadAll(io.LimitReader(in, maxEvent+1))
	if err != nil {
		return fmt.Errorf("cannot read the event: %w", err)
	} else if len(text) > maxEvent {
		return fmt.Errorf("the event is over %d MB", maxEvent>>20)
	}
	e, err := decode(text)
	if err != nil {
		return err
	}
	attended := e.canAsk && h.Env.Get("CLAUDE_CODE_SESSION_ATTENDED") != "0"
	e.canAsk = c.canAsk && !h.NoAsk && (attended || !h.Preapproved)
	a, err := h.answer(ctx, e)
	if refusal.Is(err) {
		a = answer{decision: deny, reason: Explain(refusal.From(err))}
	} else if err != nil {
		return err
	}
	if reply := c.encode(e, a); reply != nil {
		_, err = fmt.Fprintf(out, "%s\n", reply)
		return err
	}
	return nil
}

func (h Hook) answer(ctx context.Context, e event) (answer, error) {
	h.Session = e.session
	if h.Dir == "" {
		h.Dir = e.dir
	}
	if concerned, err := h.concerns(e); !concerned {
		return answer{}, err
	}
	switch e.kind {
	case sessionStart:
		return answer{}, h.startSession()
	case beforeShell:
		return h.judgeLine(ctx, e)
	case beforeTool:
		return answer{}, h.judgeTool(e)
	case afterTool:
		return h.maskOutput(ctx, e)
	}
	return answer{}, nil
}

// Explain gives a refusal as text, which is all that a shell tool carries.
func Explain(r *refusal.Error) string {
	return fmt.Sprintf("cligate: %s (%s). %s", r.Message, r.Code, r.Fix)
}
