package workspace

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/policy"
	"github.com/cligate/cligate/redact"
)

// minSecret keeps a value such as "1" from being masked wherever it occurs.
const minSecret = 4

// A Plan is a judged command, with all that running it needs.
type Plan struct {
	policy.Decision
	Given       Command
	CLI         *CLI
	Argv        []string // as it will run, without the program
	Deadline    time.Duration
	Unsandboxed bool     // it would be a read otherwise
	Stores      bool     // it stores the manifest that is its input, which therefore must not be masked
	Meant       string   // what an unknown command or option is closest to
	Hints       []string // for its result
	IfMasked    string   // the safe way to make the change, should it hold a mask

	workspace *Workspace
	world     policy.World
	env       []map[string]string // templates, each laid over those before
	writable  []string
	previews  []string // facts
	pty       bool
	windDown  time.Duration

	unpinned, renewsPins bool

	structures []redact.Structure
	plain      []string // options that take its template away
	cuts       bool
	shaper     pack.Shaper
	rewriter   pack.Rewriter

	tracker     *pack.StoredTracker
	trackerName string
	looks       bool // it is a dry run, a plan, or a command that mostly is a read
}

// IsChange reports whether the command is anything but a read.
func (p *Plan) IsChange() bool { return p.Verdict != policy.ReadOnly }

// Line is the whole command line.
func (p *Plan) Line() string {
	return policy.Quote(slices.Concat(p.Given.Env, []string{p.CLI.Name}, p.Argv)...)
}

// Name is the program and its command words.
func (p *Plan) Name() string { return p.CLI.Policy.Title(p.Decision) }

// Target says where the command would go, as name=value pairs.
func (p *Plan) Target() []string {
	w := p.workspace
	if len(p.world.Doubts) == 0 || !p.CLI.HasFact("target") {
		return w.Target(p.CLI, p.Call)
	}
	// The variables may move it, and no probe may run with them yet.
	blind := w.newFacts(p.CLI, w.setting(p.CLI).pinned.With(p.Given.Env...))
	blind.Run = func(context.Context, facts.Probe) (string, bool, error) { return "", false, errors.ErrUnsupported }
	if target, err := blind.Values("target", p.Call); err == nil {
		return target
	}
	return []string{unknownTarget}
}

// Holds reports whether a file, as the command names it, is in the workspace.
func (p *Plan) Holds(name string) bool {
	if !filepath.IsAbs(name) {
		name = p.Call.Dir + string(filepath.Separator) + name
	}
	return p.workspace.Holds(name)
}

// Switches reports whether the command may choose another default target.
func (p *Plan) Switches() bool { return p.unpinned && p.IsChange() }

// HasSources reports whether its pack can tell which secrets it may print without their labels.
func (p *Plan) HasSources() bool { return p.CLI.HasFact("sources") }

// MaskedInput returns the command's input as it may be shown.
func (p *Plan) MaskedInput() string {
	return p.workspace.maskDocument(p.workspace.outputRedactor(), *p.Given.Stdin)
}

// OnlyLooks reports whether the command needs approval for how it looks at things, as a plan or a diff may, and changes none.
func (p *Plan) OnlyLooks() bool {
	changes := p.Has(policy.ChangesLocal, policy.ChangesRemote) || p.Opaque || p.CLI.Tool && p.Has(policy.WritesFile, policy.RunsCode)
	return p.Unsandboxed || !changes && p.looks
}

// Masker masks the secrets that the agent typed, which no redactor knows. It finds them when it is first used.
func (p *Plan) Masker() func(string) string {
	typed := sync.OnceValue(func() *strings.Replacer {
		var secrets, pairs []string
		for _, given := range p.Call.Given {
			if given.Option.Arity != policy.Flag && redact.SecretName(given.Option.Names[0]) {
				secrets = append(secrets, given.Value)
			}
		}
		if p.IsChange() {
			more, _ := p.workspace.Fact(p.CLI, "typed-secrets", p.Call) // with an error come those that could be had
			secrets = append(secrets, more...)
		}
		slices.SortFunc(secrets, func(a, b string) int { return len(b) - len(a) }) // one may begin another
		for _, secret := range secrets {
			if len(secret) >= minSecret {
				pairs = append(pairs, secret, redact.Mask)
			}
		}
		return strings.NewReplacer(pairs...)
	})
	return func(text string) string { return typed().Replace(text) }
}

// Never says why a call is refused, and does not let one form pass for a ban on the whole command.
func Never(code refusal.Code, cli *CLI, d policy.Decision) error {
	name := cli.Policy.Title(d)
	if cli.Policy.Usual(d.Call.Command, false) != policy.Never {
		name = "this form of " + name
	}
	return refusal.New(code, name+" is never run for an agent: "+d.Reasons[0]).WithFix(d.Fix)
}

// Fenced is like Never, for the build fence.
func Fenced(code refusal.Code, cli *CLI, d policy.Decision) error {
	return refusal.New(code, cli.Policy.Title(d)+" is not permitted under the build fence: "+d.Reasons[0]).WithFix(d.Fix)
}

// Unlabels reports whether the command's output can be masked only by running it: a template takes values from their names.
func (p *Plan) Unlabels() bool { return p.plain != nil }
