package gate

import (
	"context"
	"fmt"

	"github.com/cligate/cligate/internal/output"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/redact"
)

// This file fits a result into a request's Room.

// hintRoom is for the hints that are added once a result has been fitted.
const hintRoom = 1500

// roomLeft is how many more bytes r may have as JSON.
func (r *Result) roomLeft(room int) int { return room - hintRoom - len(render.JSON(r)) }

func (r *Result) fits(room int) bool { return room == 0 || r.roomLeft(room) >= 0 }

// fit shortens a result that the client would cut: first a long stderr to its ends, then stdout to its first page.
func (r *Result) fit(ctx context.Context, room int, view output.View, stdout, stderr *output.Capture) error {
	if !r.fits(room) && len(render.JSON(r.Stderr)) > room/4 {
		r.Stderr = ends(ctx, stderr, room/4)
		r.AddHint(fmt.Sprintf("Only the ends of stderr are here; all of it is kept as %q.", stderr.Keep()))
	}
	if r.fits(room) {
		return nil
	}
	r.Stdout, r.JSON, r.Output = nil, nil, stdout.Keep()
	page, err := stdout.Read(ctx, view, output.Limit{Characters: MaxResult, Encoded: max(r.roomLeft(room), room/4)})
	if err == nil {
		r.show(page, view)
	}
	return err
}

// ends returns the start of a stream and as many of its last lines as fit, since the cause of a failure comes last.
func ends(ctx context.Context, stream *output.Capture, room int) string {
	half := output.Limit{Characters: room, Encoded: room / 2}
	first, _ := stream.Read(ctx, output.View{}, half) // a plain view cannot fail
	last := output.Page{More: true}
	for lines := 20; last.More && lines > 0; lines /= 2 {
		last, _ = stream.Read(ctx, output.View{Tail: lines}, half)
	}
	return redact.WithoutColours(first.Text + "…\n" + last.Text)
}

// FirstPage keeps a text that is masked already, and returns as much of it as fits the room.
func (g *Gate) FirstPage(ctx context.Context, text []byte, room int) (*Result, error) {
	capture := g.kept.Capture()
	_, _ = capture.Write(text) // it never fails
	return g.readOn(ctx, Request{Output: capture.Keep(), Room: room})
}
