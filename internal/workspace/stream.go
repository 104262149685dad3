package workspace

import (
	"context"
	"encoding/base64"
	"io"
	"strings"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/output"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/screen"
	"github.com/cligate/cligate/internal/shim"
	"github.com/cligate/cligate/policy"
)

const (
	brokenPipe = 128 + 13 // the exit code of a program that SIGPIPE has ended
	maxStudied = 8 << 20  // of a script's command's output
)

// Streams are those of a command in a real shell.
type Streams struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Raw            bool         // stdout must have the real values
	Learnt         func(string) // hears of each secret in the output
}

// Stream is Run for a command in a real shell: it prints as it goes, and has no deadline but the shell's.
// The outcome has no screen.
func (p *Plan) Stream(ctx context.Context, store *output.Store, s Streams) (*Outcome, error) {
	c, err := p.process()
	if err != nil {
		return nil, refusal.New(refusal.CannotStart, err.Error())
	}
	if s.Raw {
		p.shaper = nil
	}
	masks, err := p.masks(ctx, &c)
	if err != nil {
		return nil, err
	}
	masks.Store, masks.Learnt = store, s.Learnt
	wanted, stop := context.WithCancel(ctx)
	defer stop()
	relay := &screen.Relay{Masks: masks, Stdout: s.Stdout, Stderr: s.Stderr, Raw: s.Raw, Broken: func() {}}
	if !p.IsChange() {
		relay.Broken = stop
	}
	c.Stdout, c.Stderr = relay.Inlets(ctx)
	if c.Stdin == nil && c.WindDown == 0 {
		c.Stdin = s.Stdin
	}
	c.Timeout = 0
	ran, err := p.streamRewritten(wanted, c, s.Raw)
	if refusal.Is(err) {
		return nil, err
	} else if err != nil {
		return nil, p.errCannotStart(err)
	}
	if ran.Interrupted && ctx.Err() == nil {
		ran.ExitCode = brokenPipe
	}
	if err := relay.Flush(ctx, ran.ExitCode != 0); err != nil {
		return &Outcome{Result: ran}, refusal.New(refusal.Withheld, WithheldMessage(p.Name(), err)).
			WithFix("Ask for plain JSON, with no template or query, and pipe it to jq.")
	}
	return &Outcome{Result: ran}, nil
}

// Unchanged runs the command as it was given, with nothing of the plan, and learns the secrets in what it prints.
func (p *Plan) Unchanged(ctx context.Context, store *output.Store, s Streams) (*Outcome, error) {
	w, printed := p.workspace, &bounded{max: maxStudied}
	env := w.Env
	if w.Fence {
		_, fence, _ := w.Refuses(p.CLI, p.Given.Argv[1:]) // it has been judged without an error
		env = env.With(fence...)
	}
	exit, err := shim.Run(p.CLI.Program, p.Given.Argv[1:], env.Unique(), s.Stdin, io.MultiWriter(s.Stdout, printed), s.Stderr)
	if err != nil {
		return nil, p.errCannotStart(err)
	}
	masks := screen.Masks{
		Store: store, Redactor: labelsOnly, Memory: w.memory, Structures: p.structures,
		Input: string(printed.data), Learnt: s.Learnt,
	}
	if p.Has(policy.PrintsSecret) {
		masks.Secrets = bareValues(masks.Input)
	}
	studied := screen.New(ctx, masks)
	studied.Finish(ctx, false)
	studied.Release()
	return &Outcome{Result: exec.Result{ExitCode: exit}}, nil
}

// bareValues takes an output of a few words for secrets, as they stand and as base64.
func bareValues(text string) (values []string) {
	const few = 8
	values = strings.Fields(text)
	if len(values) > few {
		return nil
	}
	for _, word := range values {
		if decoded, err := base64.StdEncoding.DecodeString(word); err == nil {
			values = append(values, string(decoded))
		}
	}
	return values
}
