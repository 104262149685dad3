package gate

import (
	"context"
	"errors"
	"io"

	"github.com/cligate/cligate/internal/output"
	"github.com/cligate/cligate/redact"
)

// maxNarrowed bounds output that a role or an errand must hold whole.
const maxNarrowed = 32 << 20

// A stream takes one of a command's outputs to a capture, and masks it in three steps. Credentials, shapes and labels
// are masked on the way. Documents need the whole text, and the values that these two steps find, in any stream,
// are masked last: earlier they could hide the words by which a document is known.
type stream struct {
	*redact.Writer
	capture *output.Capture
	found   func(value string)

	masked   int
	doubtful int   // masks that stand for what could not be read
	withheld error // why none of it may be shown
}

func newStream(store *output.Store, redactor *redact.Redactor, found func(string)) *stream {
	s := &stream{capture: store.Capture(), found: found}
	s.Writer = redactor.Writer(s.capture)
	s.Found = found
	return s
}

// end takes the second step.
func (s *stream) end(ctx context.Context, structures []redact.Structure) {
	_ = s.Close() // a capture takes every write
	s.masked = s.Count()
	if s.Documents() {
		structures = append(redact.WellKnown(), structures...)
	}
	if len(structures) == 0 {
		return
	}
	s.rewrite(ctx, func(to io.Writer, text []byte) error {
		located, err := redact.Locate(text, structures, s.found)
		if err == nil {
			s.masked, s.doubtful = s.masked+located.Count, s.doubtful+located.Doubtful
			_, err = located.WriteTo(to)
		}
		return err
	})
}

// rewrite replaces the text by what edit makes of all of it.
func (s *stream) rewrite(ctx context.Context, edit func(to io.Writer, text []byte) error) {
	if s.withheld == nil && s.capture.Size() > 0 {
		s.withheld = s.capture.Rewrite(func(to io.Writer, from *output.Part) error {
			return from.Whole(ctx, 3, func(text []byte) error { return edit(to, text) })
		})
	}
}

// maskAgain sends the text through another masker. It takes binary output too, since a view can show the lines in it.
func (s *stream) maskAgain(masker func(io.Writer) *redact.Writer) {
	mask := func(to io.Writer, from io.Reader) (int, error) {
		w := masker(to)
		_, err := io.Copy(w, from)
		err = errors.Join(err, w.Close())
		return w.Count(), err
	}
	if s.withheld != nil || s.capture.Size() == 0 {
		return
	}
	if count, err := mask(io.Discard, s.capture.Reader()); count == 0 && err == nil { // as it mostly is
		return
	}
	s.withheld = s.capture.Rewrite(func(to io.Writer, from *output.Part) error {
		count, err := mask(to, from.Reader())
		s.masked += count
		return err
	})
}

func (s *stream) release() { s.capture.Release() }

// narrow takes out of the streams what the role may not see, before any view or kept result can show it.
// An errand is then handed what is left.
func (j *job) narrow(ctx context.Context, stdout, stderr *stream) {
	if j.ruling.Blind {
		stdout.replace("")
		stderr.replace("")
	}
	errand := j.request.errand
	if j.ruling.Show == nil && errand == nil || stdout.withheld != nil || stdout.capture.Size() == 0 {
		return
	}
	page, err := stdout.capture.Read(ctx, output.View{}, maxNarrowed)
	if err == nil && (page.More || page.Binary || page.Dropped > 0) {
		err = errors.New("it is binary, or over 32 MB")
	}
	if err == nil && j.ruling.Show != nil {
		page.Text, err = j.ruling.Show(ctx, page.Text)
	}
	stdout.withheld = err
	if errand != nil {
		errand.output, page.Text = page.Text, ""
	}
	stdout.replace(page.Text)
}

func (s *stream) replace(text string) { s.capture = s.capture.Replaced(text) }

// bounded keeps the start of a stream, and knows whether there was more.
type bounded struct {
	data []byte
	max  int
	over bool
}

func (b *bounded) Write(p []byte) (int, error) {
	b.over = b.over || len(b.data)+len(p) > b.max
	if !b.over {
		b.data = append(b.data, p...)
	}
	return len(p), nil
}
