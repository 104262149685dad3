package workspace

import (
	"context"
	"errors"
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
	launch, err := p.rewriter(pack.Errand{
		Scope:   p.workspace.newFacts(p.CLI, c.Env).Scope(ctx, p.Call),
		Unasked: !p.IsChange(), Deadline: p.Deadline,
		Ask: func(args []string, input string) (string, error) { return ask(ctx, c, args, input) },
	})
	if failed, ok := errors.AsType[*failedAsk](err); ok {
		_, _ = c.Stderr.Write(failed.stderr) // a capture takes every write
		return failed.Result, nil
	} else if err != nil {
		return exec.Result{}, err
	} else if launch == nil {
		return p.runProgram(ctx, c)
	}
	if c.Args, c.Stdin = launch.Args, nil; launch.Input != nil {
		c.Stdin = strings.NewReader(*launch.Input)
	}
	s.Premasked, s.HideStderr = launch.Masked, launch.QuotesSecrets
	return p.runProgram(ctx, c)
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
