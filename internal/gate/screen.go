package gate

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/policy"
	"github.com/cligate/cligate/redact"
)

// A screen is all that masks the output of one call.
type screen struct {
	gate           *Gate
	redactor       *redact.Redactor
	structures     []redact.Structure
	brief          *redact.Memory // the short values that are known to be among this call's secrets
	stdout, stderr *stream

	argv  []string                     // what runs
	shape func([]byte) ([]byte, error) // if set, makes of the masked output what the call asked for
	cuts  bool                         // its template can make a value into something that no mask knows

	lookups sync.WaitGroup
	ended   chan struct{} // closed once the first step has masked all of stdout
	plain   plainRun
}

// A plainRun is the same call without its template, so that the secrets stand beside their labels.
type plainRun struct {
	argv   []string
	masked int
	err    error
}

func (g *Gate) newScreen(j *job) (s *screen, err error) {
	s = &screen{gate: g, redactor: g.outputRedactor(), brief: redact.NewBriefMemory(), argv: j.argv, ended: make(chan struct{})}
	if s.structures, err = j.cli.Structures(j.Rules...); err != nil {
		return nil, refusal.New(refusal.BrokenPack, err.Error())
	}
	var plain []string
	for _, rule := range j.Rules {
		plain, s.cuts = append(plain, rule.Plain...), s.cuts || rule.Cuts
		if err := s.useShaper(j, rule); err != nil {
			return nil, err
		}
	}
	if plain != nil {
		s.plain.argv = policy.Overriding(j.argv, plain)
	}
	secrets, err := g.Fact(j.cli, "secrets", j.Call)
	if err != nil {
		return nil, refusal.New(refusal.CannotStart, "the secrets that "+j.name()+" could print cannot be looked up: "+err.Error())
	}
	for _, secret := range secrets {
		s.learn(secret)
	}
	found := g.memory.Add
	if s.shape != nil {
		found = s.learn
	}
	s.stdout, s.stderr = newStream(g.kept, s.redactor, found), newStream(g.kept, s.redactor, found)
	return s, nil
}

func (s *screen) useShaper(j *job, rule *policy.Rule) error {
	shaper, err := pack.ShaperOf(rule)
	if err != nil {
		return refusal.New(refusal.BrokenPack, err.Error())
	} else if shaper == nil || s.shape != nil {
		return nil
	}
	options, shape, err := shaper(j.Call)
	if err != nil {
		return invalid("%v", err).WithFix("Mend it, and call run again.")
	}
	s.argv, s.shape = policy.Overriding(j.argv, options), shape
	return nil
}

func (s *screen) learn(value string) {
	s.gate.memory.Add(value)
	s.brief.Add(value)
}

// study learns from a text that nobody will see, and returns how many secrets it holds.
func (s *screen) study(ctx context.Context, write func(io.Writer) error) (int, error) {
	unseen := newStream(s.gate.kept, s.redactor, s.learn)
	defer unseen.release()
	err := write(unseen)
	unseen.end(context.WithoutCancel(ctx), s.structures)
	return unseen.masked, errors.Join(err, unseen.withheld)
}

// lookUp starts what finds the call's secrets elsewhere, while the command c runs.
func (s *screen) lookUp(ctx context.Context, j *job, c exec.Command) {
	if s.plain.argv != nil {
		s.lookups.Go(func() { s.plain.masked, s.plain.err = s.runPlain(ctx, j, c) })
	}
	if _, ok := j.cli.Facts["sources"]; !ok || j.Help {
		return
	}
	output := func() io.Reader {
		<-s.ended
		return s.stdout.capture.Reader()
	}
	s.lookups.Go(func() {
		sources, _ := s.gate.setting(j.cli).facts.Beside(ctx, "sources", j.Call, output) // the user may not be allowed to see them
		for _, source := range sources {
			_, _ = s.study(ctx, func(w io.Writer) error {
				_, err := io.Copy(w, strings.NewReader(source))
				return err
			})
		}
	})
}

func (s *screen) runPlain(ctx context.Context, j *job, c exec.Command) (masked int, err error) {
	d, err := s.gate.verdict(j.cli, s.plain.argv)
	if err != nil || d.Verdict.Stricter(policy.Confirm) || d.Has(policy.ChangesLocal, policy.ChangesRemote, policy.WritesFile, policy.RunsCode) {
		return 0, errors.New("it cannot be run again without its template, to find them")
	}
	return s.study(ctx, func(w io.Writer) error {
		c.Args, c.Stdout, c.Stderr, c.WindDown = s.plain.argv, w, nil, 0
		ran, err := exec.Run(ctx, c)
		if err == nil && ran.ExitCode != 0 && !ran.TimedOut && !ran.Interrupted {
			err = errFailedPlain
		}
		return err
	})
}

var errFailedPlain = errors.New("it failed when it was run again without its template, to find them")

// settle waits for the lookups. The command has ended, or never started.
func (s *screen) settle() {
	_ = s.stdout.Close() // a capture takes every write
	close(s.ended)
	s.lookups.Wait()
}

// finish masks what needs the whole output.
func (s *screen) finish(ctx context.Context, ran exec.Result) {
	streams := []*stream{s.stdout, s.stderr}
	for _, stream := range streams {
		stream.end(ctx, s.structures)
	}
	held := s.stdout.masked + s.plain.masked
	now := s.gate.outputRedactor()
	for _, stream := range streams {
		if now != s.redactor { // it may have logged in, and printed the new credential
			stream.maskAgain(now.WithoutLabels().Writer)
		}
		for _, memory := range slices.DeleteFunc([]*redact.Memory{s.gate.memory, s.brief}, (*redact.Memory).Empty) {
			stream.maskAgain(memory.Writer)
		}
	}
	reshaped := s.shape != nil || s.plain.argv != nil
	switch failedAlike := errors.Is(s.plain.err, errFailedPlain) && ran.ExitCode != 0; {
	case s.stdout.capture.Size() == 0:
	case s.plain.err != nil && !failedAlike:
		s.stdout.withheld = s.plain.err
	case s.cuts && held > 0:
		s.stdout.withheld = errors.New("its template or query can cut them up, so that no mask finds them")
	case reshaped && held > 0 && s.gate.memory.Full():
		s.stdout.withheld = errors.New("the server remembers no more of them until it is restarted")
	case s.shape != nil:
		s.reshape(ctx)
	}
}

func (s *screen) reshape(ctx context.Context) {
	s.stdout.rewrite(ctx, func(to io.Writer, text []byte) error {
		shaped, err := s.shape(text)
		if err == nil {
			s.stdout.masked = strings.Count(string(shaped), redact.Mask)
			_, err = to.Write(shaped)
		}
		return err
	})
}

func (s *screen) release() {
	s.stdout.release()
	s.stderr.release()
}
