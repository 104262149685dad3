// Package screen masks the output of one command. Make a [Screen] with [New], give its two streams to the
// process, and call [Screen.Finish] when that has ended.
package screen

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/cligate/cligate/internal/output"
	"github.com/cligate/cligate/redact"
)

// Masks are all that is known of a call's secrets before it runs. The first three are needed.
type Masks struct {
	Store    *output.Store
	Redactor func() *redact.Redactor // the same one until the credentials change
	Memory   *redact.Memory          // every value that has been masked

	Structures []redact.Structure
	Secrets    []string
	Input      string // which the command may quote without its labels

	// Learnt hears of each value that goes into the memory.
	Learnt func(string)
	// Shape makes of the masked output what the call asked for.
	Shape func([]byte) ([]byte, error)
	// Plain runs the call without its template, so that the secrets stand beside their labels.
	Plain func(stdout io.Writer) error
	// Cuts means that the template can make a value into something that no mask knows.
	Cuts bool
	// Sources returns texts that the call may quote without their labels. output waits for the command's end.
	Sources func(output func() io.Reader) []string
}

// ErrFailedPlain is what Plain returns if the command failed.
var ErrFailedPlain = errors.New("it failed when it was run again without its template, to find them")

// A Screen stands between one process and whoever reads its output.
type Screen struct {
	Stdout, Stderr *Stream

	// These may be set until Finish.
	Premasked  int  // masks that the process itself prints
	HideStderr bool // it may quote secrets that no mask knows

	masks    Masks
	redactor *redact.Redactor
	brief    *redact.Memory // the short values that are known to be among this call's secrets
	lookups  sync.WaitGroup
	ended    chan struct{} // closed once the first step has masked all of stdout

	plainMasked int
	plainErr    error
}

// New also starts the lookups, which run beside the command. Release the screen after use.
func New(ctx context.Context, m Masks) *Screen {
	s := &Screen{masks: m, redactor: m.Redactor(), brief: redact.NewBriefMemory(), ended: make(chan struct{})}
	for _, secret := range m.Secrets {
		s.learn(secret)
	}
	found := s.remember
	if m.Shape != nil {
		found = s.learn
	}
	s.Stdout, s.Stderr = newStream(m.Store, s.redactor, found), newStream(m.Store, s.redactor, found)
	if m.Plain != nil {
		s.lookups.Go(func() { s.plainMasked, s.plainErr = s.study(ctx, m.Plain) })
	}
	if m.Input != "" {
		s.lookups.Go(func() { s.studyText(ctx, m.Input) })
	}
	if m.Sources != nil {
		s.lookups.Go(func() { s.studySources(ctx) })
	}
	return s
}

func (s *Screen) learn(value string) {
	s.remember(value)
	s.brief.Add(value)
}

func (s *Screen) remember(value string) {
	s.masks.Memory.Add(value)
	if s.masks.Learnt != nil {
		s.masks.Learnt(value)
	}
}

// study learns from a text that nobody will see, and returns how many secrets it holds.
func (s *Screen) study(ctx context.Context, write func(io.Writer) error) (int, error) {
	unseen := newStream(s.masks.Store, s.redactor, s.learn)
	defer unseen.release()
	err := write(unseen)
	unseen.end(context.WithoutCancel(ctx), s.masks.Structures)
	return unseen.Masked, errors.Join(err, unseen.Withheld)
}

func (s *Screen) studySources(ctx context.Context) {
	output := func() io.Reader {
		<-s.ended
		return s.Stdout.Capture.Reader()
	}
	for _, source := range s.masks.Sources(output) {
		s.studyText(ctx, source)
	}
}

func (s *Screen) studyText(ctx context.Context, text string) {
	_, _ = s.study(ctx, func(w io.Writer) error { // it only adds to what is masked
		_, err := io.Copy(w, strings.NewReader(text))
		return err
	})
}

// Finish waits for the lookups, and masks what needs the whole output. The command has ended, or never started.
func (s *Screen) Finish(ctx context.Context, failed bool) {
	_ = s.Stdout.Close() // a capture takes every write
	close(s.ended)
	s.lookups.Wait()

	streams := []*Stream{s.Stdout, s.Stderr}
	for _, stream := range streams {
		stream.end(ctx, s.masks.Structures)
	}
	held := s.Stdout.Masked + s.plainMasked
	now := s.masks.Redactor()
	for _, stream := range streams {
		if now != s.redactor { // it may have logged in, and printed the new credential
			stream.maskAgain(now.WithoutLabels().Writer)
		}
		for _, memory := range slices.DeleteFunc([]*redact.Memory{s.masks.Memory, s.brief}, (*redact.Memory).Empty) {
			stream.maskAgain(memory.Writer)
		}
	}
	s.Stdout.Masked = max(s.Stdout.Masked, s.Premasked)
	if s.HideStderr && s.Stderr.Capture.Size() > 0 {
		s.Stderr.Withheld = errors.New("it may quote them")
	}
	s.withholdOrReshape(ctx, held, failed)
}

// withholdOrReshape deals with a template or query of the call's. held is how many secrets its output is known to have had.
func (s *Screen) withholdOrReshape(ctx context.Context, held int, failed bool) {
	reshaped := s.masks.Shape != nil || s.masks.Plain != nil
	switch failedAlike := failed && errors.Is(s.plainErr, ErrFailedPlain); {
	case s.Stdout.Capture.Size() == 0:
	case s.plainErr != nil && !failedAlike:
		s.Stdout.Withheld = s.plainErr
	case s.masks.Cuts && held > 0:
		s.Stdout.Withheld = errors.New("its template or query can cut them up, so that no mask finds them")
	case reshaped && held > 0 && s.masks.Memory.Full():
		s.Stdout.Withheld = errors.New("the server remembers no more of them until it is restarted")
	case s.masks.Shape != nil:
		s.reshape(ctx)
	}
}

func (s *Screen) reshape(ctx context.Context) {
	s.Stdout.rewrite(ctx, func(to io.Writer, text []byte) error {
		shaped, err := s.masks.Shape(text)
		if err == nil {
			s.Stdout.Masked = strings.Count(string(shaped), redact.Mask)
			_, err = to.Write(shaped)
		}
		return err
	})
}

// Release frees the streams, unless they are kept.
func (s *Screen) Release() {
	s.Stdout.release()
	s.Stderr.release()
}

// Of returns a screen that has finished, for texts that are masked already.
func Of(store *output.Store, stdout, stderr string) *Screen {
	stream := func(text string) *Stream {
		s := &Stream{Capture: store.Capture()}
		_, _ = io.Copy(s.Capture, strings.NewReader(text)) // a capture takes every write
		return s
	}
	return &Screen{Stdout: stream(stdout), Stderr: stream(stderr)}
}
