package workspace

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/screen"
)

// A failedAsk is how a command ended that a rewriter needed.
type failedAsk struct {
	exec.Result
	stderr []byte
}

func (*failedAsk) Error() string { return "a lookup failed" }

// runRewritten runs what the pack's rewriter makes of the call.
func (p *Plan) runRewritten(ctx context.Context, c exec.Command, s *screen.Screen) (exec.Result, error) {
	launch, err := p.rewrite(ctx, &c, false)
	if err != nil {
		return endedBy(err, c.Stderr)
	}
	s.Premasked, s.HideStderr = launch.Masked, launch.QuotesSecrets
	return p.runProgram(ctx, c)
}

// streamRewritten is runRewritten for a command in a real shell, which may have no rewriter.
func (p *Plan) streamRewritten(ctx context.Context, c exec.Command, raw bool) (exec.Result, error) {
	launch, err := p.rewrite(ctx, &c, raw)
	if err != nil {
		return endedBy(err, c.Stderr)
	} else if !launch.QuotesSecrets {
		return exec.Run(ctx, c)
	}
	stderr, unseen := c.Stderr, &bounded{max: 1}
	c.Stderr = unseen
	ran, err := exec.Run(ctx, c)
	if unseen.over || len(unseen.data) > 0 {
		_, _ = io.WriteString(stderr, "cligate: its messages are withheld, because they may quote secrets\n")
	}
	return ran, err
}

// rewrite gives c the arguments and the input that the pack's rewriter asks for, if any.
func (p *Plan) rewrite(ctx context.Context, c *exec.Command, raw bool) (pack.Launch, error) {
	if p.rewriter == nil {
		return pack.Launch{}, nil
	}
	asked := *c
	launch, err := p.rewriter(pack.PendingCall{
		Scope:   p.workspace.newFacts(p.CLI, c.Env).Scope(ctx, p.Call),
		Unasked: !p.IsChange(), Unsandboxed: p.Unsandboxed, Raw: raw, Deadline: p.Deadline,
		Ask: func(args []string, input string) (string, error) { return ask(ctx, asked, args, input) },
	})
	if err != nil || launch == nil {
		return pack.Launch{}, err
	}
	c.Args, c.Stdin = launch.Args, nil
	if launch.Input != nil {
		c.Stdin = strings.NewReader(*launch.Input)
	}
	return *launch, nil
}

// endedBy lets a call end as the rewriter's lookup did, if that is what failed.
func endedBy(err error, stderr io.Writer) (exec.Result, error) {
	failed, ok := errors.AsType[*failedAsk](err)
	if !ok {
		return exec.Result{}, err
	}
	_, _ = stderr.Write(failed.stderr) // a capture takes every write
	return failed.Result, nil
}

func ask(ctx context.Context, c exec.Command, args []string, input string) (string, error) {
	stdout, stderr := &bounded{max: maxProbeOutput}, &bounded{max: maxProbeOutput}
	c.Args, c.Stdin, c.Stdout, c.Stderr = args, strings.NewReader(input), stdout, stderr
	ran, err := exec.Run(ctx, c)
	if err == nil && (ran.ExitCode != 0 || ran.TimedOut || ran.Interrupted) {
		err = &failedAsk{ran, stderr.data}
	}
	return string(stdout.data), err
}
