package workspace

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/line"
	"github.com/cligate/cligate/internal/output"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/screen"
	"github.com/cligate/cligate/policy"
)

// An Outcome is how a command ended, and what it printed, masked. Release it after use.
type Outcome struct {
	exec.Result
	*screen.Screen
	Raw  string // stdout unmasked, if the command asked for it and it fits
	Note string // of a live pack that does the work itself
}

// OK reports whether the command ran to its end and succeeded.
func (o *Outcome) OK() bool { return o.ExitCode == 0 && !o.TimedOut && !o.Interrupted }

// Run carries out the plan, whatever its verdict, and puts the output in a store. Its error is a *refusal.Error.
func (p *Plan) Run(ctx context.Context, store *output.Store) (*Outcome, error) {
	c, err := p.process()
	if err != nil {
		return nil, refusal.New(refusal.CannotStart, err.Error())
	}
	masks, err := p.masks(ctx, &c)
	if err != nil {
		return nil, err
	}
	masks.Store = store
	o := &Outcome{Screen: screen.New(ctx, masks)}
	c.Stdout, c.Stderr = o.Stdout, o.Stderr
	raw := &bounded{max: line.MaxPiped}
	if p.Given.KeepRaw && p.shaper == nil {
		c.Stdout = io.MultiWriter(c.Stdout, raw)
	}
	o.Result, o.Note, err = p.start(ctx, c, o.Screen)
	if !raw.over {
		o.Raw = string(raw.data)
	}
	if p.renewsPins && err == nil {
		p.workspace.renewPins(p.CLI)
	}
	o.Finish(context.WithoutCancel(ctx), o.ExitCode != 0) // what it printed is kept even if the call was cancelled
	if err == nil {
		return o, nil
	}
	o.Release()
	if refusal.Is(err) {
		return nil, err
	}
	return nil, p.errCannotStart(err)
}

func (p *Plan) errCannotStart(err error) error {
	return refusal.New(refusal.CannotStart, "cannot start "+p.CLI.Name+": "+err.Error())
}

// WithheldMessage tells the agent why it gets none of a command's output.
func WithheldMessage(command string, why error) string {
	return fmt.Sprintf("the output of %s is withheld, because it may hold secrets and %v", command, why)
}

func (p *Plan) start(ctx context.Context, c exec.Command, s *screen.Screen) (ran exec.Result, note string, err error) {
	if p.rewriter != nil {
		ran, err = p.runRewritten(ctx, c, s)
		return ran, "", err
	}
	live := p.CLI.Live
	if live == nil || live.Run == nil {
		ran, err = p.runProgram(ctx, c)
		return ran, "", err
	}
	ctx, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()
	call, err := p.CLI.Policy.Resolve(p.Argv)
	if err == nil {
		note, err = live.Run(ctx, call, c.Stdout)
	}
	return ran, note, err
}

func (p *Plan) runProgram(ctx context.Context, c exec.Command) (exec.Result, error) {
	if p.Given.Head == 0 || p.IsChange() || len(p.structures) > 0 || p.shaper != nil {
		return exec.Run(ctx, c)
	}
	wanted, stop := context.WithCancel(ctx)
	defer stop()
	c.Stdout = &head{Writer: c.Stdout, lines: p.Given.Head, stop: stop}
	ran, err := exec.Run(wanted, c)
	if ran.Interrupted && wanted.Err() != nil && ctx.Err() == nil {
		ran.Interrupted, ran.ExitCode = false, 0
	}
	return ran, err
}

// masks gathers what is known of the call's secrets. If its output is to be reshaped, it changes c's arguments.
func (p *Plan) masks(ctx context.Context, c *exec.Command) (m screen.Masks, err error) {
	w := p.workspace
	m = screen.Masks{Redactor: w.outputRedactor, Memory: w.memory, Structures: p.structures, Cuts: p.cuts}
	if p.shaper != nil {
		var options []string
		if options, m.Shape, err = p.shaper(p.Call); err != nil {
			return m, refusal.Invalid("%v", err).WithFix("Mend it, and call run again.")
		}
		c.Args = policy.Overriding(p.Argv, options)
	}
	if m.Secrets, err = w.Fact(p.CLI, "secrets", p.Call); err != nil {
		return m, refusal.New(refusal.CannotStart, "the secrets that "+p.Name()+" could print cannot be looked up: "+err.Error())
	}
	if p.plain != nil {
		plain := *c
		m.Plain = func(stdout io.Writer) error { return p.runPlain(ctx, plain, stdout) }
	}
	if p.Given.Stdin != nil && !p.CLI.Tool {
		m.Input = *p.Given.Stdin
	}
	if p.CLI.HasFact("sources") && !p.Help {
		m.Sources = func(output func() io.Reader) []string {
			// An error is passed over, since the user may not be allowed to see them.
			sources, _ := w.settingWith(p.CLI, p.Call.Env).facts.Beside(ctx, "sources", p.Call, output)
			return sources
		}
	}
	return m, nil
}

// runPlain runs the call without its template, unless that would do something twice.
func (p *Plan) runPlain(ctx context.Context, c exec.Command, stdout io.Writer) error {
	c.Args, c.Stdout, c.WindDown = policy.Overriding(p.Argv, p.plain), stdout, 0
	if p.Given.Stdin != nil {
		c.Stdin = strings.NewReader(*p.Given.Stdin)
	}
	d, err := p.workspace.decide(p.CLI, c.Args, p.world)
	changes := []policy.Effect{policy.ChangesLocal, policy.ChangesRemote, policy.WritesFile, policy.RunsCode}
	if err != nil || d.Verdict.Stricter(policy.Confirm) || d.Has(changes...) {
		return errors.New("it cannot be run again without its template, to find them")
	}
	ran, err := exec.Run(ctx, c)
	if err == nil && ran.ExitCode != 0 && !ran.TimedOut && !ran.Interrupted {
		return screen.ErrFailedPlain
	}
	return err
}
