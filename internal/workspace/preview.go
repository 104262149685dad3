package workspace

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/redact"
)

const (
	maxPreviewLines = 200
	maxPreviewLine  = 400 // bytes
)

// A Preview says, masked, what a change would do now.
type Preview struct {
	Lines    []string // the riskiest first
	Missing  string   // why some or all of them could not be had
	TimedOut bool
	State    string // a hash of what it would touch, if the pack can tell
	NoUndo   string // why it cannot be undone, if the pack says

	before json.RawMessage
}

// Undoable reports whether the change can be taken back.
func (p Preview) Undoable() bool { return p.before != nil && p.NoUndo == "" }

// Tracked reports whether the pack does more for the change than describe it.
func (p *Plan) Tracked() bool { return p.tracker != nil }

// Preview asks the pack, for no longer than limit.
func (p *Plan) Preview(ctx context.Context, limit time.Duration) Preview {
	switch {
	case len(p.previews) == 0 && p.tracker == nil:
		return Preview{}
	case len(p.world.Doubts) > 0: // it would be about another call
		return Preview{Missing: "the line sets a variable, or starts the program, in a way whose effect is not known"}
	}
	preview, err := within(ctx, limit, func(ctx context.Context) (Preview, error) { return p.preview(ctx), nil })
	if err != nil {
		return Preview{Missing: err.Error(), TimedOut: true}
	}
	return preview
}

func (p *Plan) preview(ctx context.Context) (preview Preview) {
	look := p.look(ctx)
	var missing error
	for _, fact := range p.previews {
		lines, err := p.live(look, fact)
		preview.Lines = append(preview.Lines, lines...)
		missing = cmp.Or(missing, err)
	}
	if p.tracker != nil {
		err := p.askTracker(look, &preview)
		missing = cmp.Or(missing, err)
	}
	if missing != nil {
		preview.Missing = shortened(look, missing.Error())
	}
	preview.Lines = shownLines(look, preview.Lines)
	return preview
}

// askTracker adds to a preview what the tracker tells. Its lines go first.
func (p *Plan) askTracker(look pack.Look, preview *Preview) error {
	told, err := p.tracker.Preview(look)
	if err != nil {
		return err
	}
	preview.Lines = slices.Concat(told.Lines, preview.Lines)
	preview.NoUndo = shortened(look, told.NoUndo)
	if told.State != "" {
		preview.State = fmt.Sprintf("%x", sha256.Sum256([]byte(told.State)))
	}
	if p.tracker.Undo != nil && told.NoUndo == "" {
		preview.before = told.Before
		preview.NoUndo = p.hindrance(look, told.Before)
	}
	return nil
}

// hindrance says why a change could not be undone although its pack knows how, or returns "".
func (p *Plan) hindrance(look pack.Look, before json.RawMessage) string {
	if books, _ := p.workspace.Catalog.Ledger(false); books == nil { // this opens nothing
		return "the ledger is off"
	}
	if slices.Contains(p.Target(), unknownTarget) {
		return "its target is not known"
	}
	if p.tracker.Save != nil { // it has yet to decide what the ledger gets
		return ""
	}
	if err := storable(look, before); err != nil {
		return err.Error()
	}
	return ""
}

func shownLines(look pack.Look, lines []string) []string {
	lines = slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return line == "" })
	if more := len(lines) - maxPreviewLines; more > 0 {
		lines = append(lines[:maxPreviewLines], fmt.Sprintf("and %d lines more", more))
	}
	for i, line := range lines {
		lines[i] = shortened(look, line)
	}
	return lines
}

// shortened cuts a text after masking, which needs a secret whole.
func shortened(look pack.Look, text string) string {
	return render.Clip(look.Mask(text), maxPreviewLine)
}

// within gives up on work that outlasts the limit, since a fact that it waits for has a deadline of its own.
func within[T any](ctx context.Context, limit time.Duration, work func(context.Context) (T, error)) (none T, _ error) {
	ctx, cancel := context.WithTimeoutCause(ctx, limit, fmt.Errorf("it took over %s", limit))
	defer cancel()
	type result struct {
		value T
		err   error
	}
	done := make(chan result, 1)
	go func() {
		defer func() { // a pack's slip must not end the server
			if fault := recover(); fault != nil {
				done <- result{err: fmt.Errorf("the pack failed: %v", fault)}
			}
		}()
		value, err := work(ctx)
		done <- result{value, err}
	}()
	select {
	case r := <-done:
		if ctx.Err() == nil {
			return r.value, r.err
		}
	case <-ctx.Done():
	}
	return none, context.Cause(ctx)
}

// look is the call as its tracker sees it.
func (p *Plan) look(ctx context.Context) pack.Look {
	w, typed := p.workspace, p.Masker()
	setting, redactor := w.settingWith(p.CLI, p.Call.Env), w.outputRedactor()
	return pack.Look{
		Scope: setting.facts.Scope(ctx, p.Call),
		Ask:   func(args []string, input string) (string, error) { return p.ask(ctx, setting, args, input) },
		Mask:  func(text string) string { return typed(w.maskDocument(redactor, text)) },
	}
}

// maskDocument returns nothing of a text that cannot be searched for secrets.
func (w *Workspace) maskDocument(redactor *redact.Redactor, text string) string {
	var shown strings.Builder
	located, err := redact.Locate([]byte(redactor.String(text)), redact.WellKnown(), nil)
	if err == nil {
		_, _ = located.WriteTo(&shown) // a builder takes every write
	}
	return w.memory.String(shown.String())
}

// ask is a probe whose failure is told.
func (p *Plan) ask(ctx context.Context, in setting, args []string, input string) (string, error) {
	w := p.workspace
	if err := errors.Join(p.CLI.Installed(), w.scratch.make()); err != nil {
		return "", err
	}
	env := readEnv(p.CLI, in.facts.Env).Without("CLIGATE"+AgentMark, "CLIGATE"+FenceMark)
	stdout, err := ask(ctx, exec.Command{Path: p.CLI.Program, Env: env, Dir: p.Call.Dir, Shutdown: w.stopping}, args, input)
	if failed, ok := errors.AsType[*failedAsk](err); ok {
		err = &pack.Failure{Exit: failed.ExitCode, Stderr: string(failed.stderr)}
	}
	return stdout, err
}
