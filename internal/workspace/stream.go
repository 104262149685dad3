package workspace

import (
	"context"
	"encoding/base64"
	"fmt"
	"io"
	"os"
	"slices"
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
	if c.Stdout, c.Stderr = relay.Inlets(ctx); c.Stdin == nil && c.WindDown == 0 {
		c.Stdin = s.Stdin
	}
	c.Timeout = 0
	ran, err := p.streamRewritten(wanted, c, s.Raw)
	if refusal.Is(err) {
		return nil, err
	} else if err != nil {
		return nil, refusal.New(refusal.CannotStart, "cannot start "+p.CLI.Name+": "+err.Error())
	}
	if ran.Interrupted && ctx.Err() == nil {
		ran.ExitCode = brokenPipe
	}
	if err := relay.Flush(ctx, ran.ExitCode != 0); err != nil {
		return &Outcome{Result: ran}, refusal.New(refusal.Withheld, fmt.Sprintf("the output of %s is withheld, because it may hold secrets and %v", p.Name(), err)).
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
		return nil, refusal.New(refusal.CannotStart, "cannot start "+p.CLI.Name+": "+err.Error())
	}
	masks := screen.Masks{Store: store, Redactor: labelsOnly, Memory: w.memory, Structures: p.structures, Input: string(printed.data), Learnt: s.Learnt}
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
	if values = strings.Fields(text); len(values) > few {
		return nil
	}
	for _, word := range values {
		if decoded, err := base64.StdEncoding.DecodeString(word); err == nil {
			values = append(values, string(decoded))
		}
	}
	return values
}

// Relay masks what any program prints, by all that the workspace knows and by the values that recall gives.
func (w *Workspace) Relay(store *output.Store, stdout, stderr io.Writer, recall func() []string) *screen.Relay {
	return &screen.Relay{
		Masks: screen.Masks{Store: store, Redactor: w.outputRedactor, Memory: w.memory}, Stdout: stdout, Stderr: stderr, Broken: func() {},
		Before: func() {
			for _, value := range recall() {
				w.memory.Add(value)
			}
		},
	}
}

// Mask returns a text as a command's output would be shown. The secrets of the texts beside it are masked too.
func (w *Workspace) Mask(ctx context.Context, text string, beside ...string) string {
	store := output.NewStore()
	defer store.Close()
	s := screen.New(ctx, screen.Masks{
		Store: store, Redactor: w.outputRedactor, Memory: w.memory, Sources: func(func() io.Reader) []string { return beside },
	})
	_, _ = io.WriteString(s.Stdout, text) // a capture takes every write
	if s.Finish(ctx, false); s.Stdout.Withheld != nil {
		return "[not shown: it may hold secrets that could not be masked]"
	}
	masked, _ := io.ReadAll(s.Stdout.Capture.Reader())
	return string(masked)
}

// Learn has the secrets in the texts masked from now on.
func (w *Workspace) Learn(ctx context.Context, texts ...string) {
	for _, text := range texts {
		w.Mask(ctx, text)
	}
}

// Sources returns the texts of those files that hold settings, as they are studied for cat.
func (w *Workspace) Sources(paths ...string) []string {
	paths = slices.DeleteFunc(slices.Clone(paths), func(path string) bool {
		info, err := os.Stat(path)
		return err != nil || !info.Mode().IsRegular()
	})
	if len(paths) == 0 {
		return nil
	}
	cat, err := w.Visitor("cat")
	if err != nil {
		return nil
	}
	d, _ := w.decide(cat, append([]string{"--"}, paths...), w.world) // with no call there are none
	texts, _ := w.Fact(cat, "sources", d.Call)
	return texts
}
