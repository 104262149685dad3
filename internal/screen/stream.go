package screen

import (
	"context"
	"errors"
	"io"

	"github.com/cligate/cligate/internal/output"
	"github.com/cligate/cligate/redact"
)

// A Stream takes one of a command's outputs to a capture, and masks it in three steps. Credentials, shapes and labels
// are masked on the way. Documents need the whole text, and the values that these two steps find, in any stream,
// are masked last: earlier they could hide the words by which a document is known.
type Stream struct {
	*redact.Writer
	Capture *output.Capture
	found   func(value string)

	Masked   int
	Doubtful int   // masks that stand for what could not be read
	Withheld error // why none of it may be shown
}

func newStream(store *output.Store, redactor *redact.Redactor, found func(string)) *Stream {
	s := &Stream{Capture: store.Capture(), found: found}
	s.Writer = redactor.Writer(s.Capture)
	s.Found = found
	return s
}

// end takes the second step.
func (s *Stream) end(ctx context.Context, structures []redact.Structure) {
	_ = s.Close() // a capture takes every write
	s.Masked = s.Count()
	if s.Documents() {
		structures = append(redact.WellKnown(), structures...)
	}
	if len(structures) == 0 {
		return
	}
	s.rewrite(ctx, func(to io.Writer, text []byte) error {
		located, err := redact.Locate(text, structures, s.found)
		if err == nil {
			s.Masked, s.Doubtful = s.Masked+located.Count, s.Doubtful+located.Doubtful
			_, err = located.WriteTo(to)
		}
		return err
	})
}

// rewrite replaces the text by what edit makes of all of it.
func (s *Stream) rewrite(ctx context.Context, edit func(to io.Writer, text []byte) error) {
	if s.Withheld == nil && s.Capture.Size() > 0 {
		s.Withheld = s.Capture.Rewrite(func(to io.Writer, from *output.Part) error {
			return from.Whole(ctx, 3, func(text []byte) error { return edit(to, text) })
		})
	}
}

// maskAgain sends the text through another masker. It takes binary output too, since a view can show the lines in it.
func (s *Stream) maskAgain(masker func(io.Writer) *redact.Writer) {
	mask := func(to io.Writer, from io.Reader) (int, error) {
		w := masker(to)
		_, err := io.Copy(w, from)
		err = errors.Join(err, w.Close())
		return w.Count(), err
	}
	if s.Withheld != nil || s.Capture.Size() == 0 {
		return
	}
	if count, err := mask(io.Discard, s.Capture.Reader()); count == 0 && err == nil { // as it mostly is
		return
	}
	s.Withheld = s.Capture.Rewrite(func(to io.Writer, from *output.Part) error {
		count, err := mask(to, from.Reader())
		s.Masked += count
		return err
	})
}

func (s *Stream) release() { s.Capture.Release() }

// Replace puts another text in the stream's place.
func (s *Stream) Replace(text string) { s.Capture = s.Capture.Replaced(text) }
