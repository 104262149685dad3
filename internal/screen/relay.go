package screen

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/cligate/cligate/redact"
)

const (
	quiet      = 300 * time.Millisecond // after which what has come is passed on
	maxDelay   = 2 * time.Second        // of lines that keep coming
	pieceSize  = 256 << 10
	pieceReach = 8 << 10 // how far a label may stand from its value, across a cut

	labelOverlap = 16 // bytes that are looked at again, since a write may end inside one of the lateLabels
)

// lateLabels begin the values of documents that say only at their end what is secret.
var lateLabels = []string{"data:", `"data"`, `"value`, `"attributes"`, `"before"`, `"after"`}

// NeedsItsEnd reports whether a text may be the start of a document that only its end can mask.
func NeedsItsEnd(text []byte) bool {
	return slices.ContainsFunc(lateLabels, func(label string) bool { return bytes.Contains(text, []byte(label)) })
}

// A Relay passes on the output of a command that someone is watching. Each piece of whole lines gets a Screen of its own.
type Relay struct {
	Masks
	Stdout, Stderr io.Writer

	Raw    bool   // stdout is only learnt from, and passes as it is
	Before func() // if set, is called before each piece
	Broken func() // is called when nobody reads any more

	mu       sync.Mutex
	pending  [2][]byte
	previous [2][]byte // the end of the last piece
	document bool      // stdout is in the middle of one
	since    time.Time
	timer    *time.Timer
	err      error
}

type inlet struct {
	ctx    context.Context // of the command, since a Write is handed none
	relay  *Relay
	stream int
}

// Inlets returns what the command is to write to.
func (r *Relay) Inlets(ctx context.Context) (stdout, stderr io.Writer) {
	return inlet{ctx, r, 0}, inlet{ctx, r, 1}
}

func (in inlet) Write(p []byte) (int, error) {
	r := in.relay
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.pending[0])+len(r.pending[1]) == 0 {
		r.since = time.Now()
	}
	pending := append(r.pending[in.stream], p...)
	r.pending[in.stream] = pending
	if in.stream == 0 && !r.document {
		fresh := pending[max(len(pending)-len(p)-labelOverlap, 0):]
		r.document = len(r.Structures) > 0 || NeedsItsEnd(fresh)
	}
	switch whole := r.Plain != nil || r.Shape != nil || r.Cuts; {
	case len(pending) > redact.MaxStructured && whole:
		r.pending[in.stream], r.err = nil, errors.New("it is too large to be searched for them")
	case whole:
	case len(pending) > redact.MaxStructured/2:
		r.pass(in.ctx, len(pending)-pieceReach, in.stream)
	case !r.document && len(pending) > pieceSize:
		r.pass(in.ctx, wholeLines(pending[:len(pending)-pieceReach]), in.stream)
	case !r.document && time.Since(r.since) > maxDelay:
		r.passLines(in.ctx)
	case r.timer == nil:
		r.timer = time.AfterFunc(quiet, func() {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.passLines(in.ctx)
		})
	default:
		r.timer.Reset(quiet)
	}
	return len(p), nil
}

func wholeLines(text []byte) int { return bytes.LastIndexAny(text, "\r\n\x00") + 1 }

func (r *Relay) passLines(ctx context.Context) {
	r.screen(ctx, [2]int{wholeLines(r.pending[0]), wholeLines(r.pending[1])}, false)
	r.document, r.since = false, time.Now()
}

func (r *Relay) pass(ctx context.Context, length, stream int) {
	var lengths [2]int
	lengths[stream] = length
	r.screen(ctx, lengths, false)
}

// screen masks so much of each stream, and writes it.
func (r *Relay) screen(ctx context.Context, lengths [2]int, failed bool) {
	if lengths == [2]int{} {
		return
	}
	if r.Before != nil {
		r.Before()
	}
	masks := r.Masks
	for i, pending := range r.pending {
		if cut := lengths[i]; cut > 0 { // what stands on both sides of each cut is read together
			masks.Input += junction(r.previous[i], pending[:cut]) + junction(pending[:cut], pending[cut:])
		}
	}
	ctx = context.WithoutCancel(ctx)
	s := New(ctx, masks)
	defer s.Release()
	streams := [2]*Stream{s.Stdout, s.Stderr}
	for i, stream := range streams {
		_, _ = stream.Write(r.pending[i][:lengths[i]]) // a capture takes every write
	}
	s.Finish(ctx, failed)
	for i, to := range []io.Writer{r.Stdout, r.Stderr} {
		piece, text := r.pending[i][:lengths[i]], streams[i].Capture.Reader()
		if i == 0 && r.Raw {
			text = bytes.NewReader(piece)
		} else if streams[i].Withheld != nil {
			text, r.err = bytes.NewReader(nil), streams[i].Withheld
		}
		if _, err := io.Copy(to, text); err != nil {
			r.Broken()
		}
		if len(piece) > 0 {
			r.previous[i] = slices.Clone(piece[max(len(piece)-pieceReach, 0):])
			r.pending[i] = slices.Clone(r.pending[i][len(piece):])
		}
	}
}

func junction(before, after []byte) string {
	if len(before) == 0 || len(after) == 0 {
		return ""
	}
	before, after = before[max(len(before)-pieceReach, 0):], after[:min(len(after), pieceReach)]
	return string(before) + string(after[:wholeLines(after)]) + "\n"
}

// Flush passes on all that is left. Its error says why some output was withheld.
func (r *Relay) Flush(ctx context.Context, failed bool) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.timer != nil {
		r.timer.Stop()
	}
	r.screen(ctx, [2]int{len(r.pending[0]), len(r.pending[1])}, failed)
	return r.err
}
