package workspace

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/suggest"
	"github.com/cligate/cligate/policy"
)

const (
	maxArgs     = 4096
	maxArgBytes = 128<<10 - 1 // all together; Linux takes no more in one argument
)

// A Command is what is to be judged.
type Command struct {
	Argv        []string // begins with the program's name
	Dir         string   // absolute; empty means the start folder
	Env         []string // NAME=value, as a line sets them
	Stdin       *string  // nil for none
	Unsandboxed bool     // a read is to run as a change does

	Doubt   string // why it is not quite the program that Argv names
	Head    int    // if above zero, it may be stopped once it has printed so many lines
	KeepRaw bool   // its outcome is to have the output unmasked too
}

// Judge says what a command does and how it is to run. Its error is a *refusal.Error.
func (w *Workspace) Judge(c Command) (*Plan, error) {
	if err := CheckSize(c.Argv[1:]...); err != nil {
		return nil, err
	}
	cli := w.CLI(c.Argv[0])
	if cli == nil {
		var err error
		if cli, err = w.Visitor(c.Argv[0]); err != nil {
			return nil, refusal.New(refusal.BrokenPack, err.Error())
		}
	}
	c.Dir = cmp.Or(c.Dir, w.Dir)
	if c.Dir != w.Dir {
		c.Dir = policy.RealPath(c.Dir)
	}
	world := w.world
	world.Start = cli.withPrefixes(policy.Start{Folder: c.Dir, Input: c.Stdin}, c.Env)
	if c.Doubt != "" {
		world.Doubts = append(world.Doubts, policy.Doubt{Effect: policy.Ask, Reason: c.Doubt})
	}
	d, err := w.decideFor(cli, c, world)
	if err != nil {
		return nil, refusal.New(refusal.BrokenPack, err.Error())
	}
	p := &Plan{Decision: d, CLI: cli, Meant: suggest.Meant(d.Call), workspace: w, Given: c, world: world}
	if c.Unsandboxed && !p.IsChange() {
		p.leaveSandbox()
	}
	if p.Meant != "" && p.IsChange() {
		p.Reasons = slices.Concat([]string{p.Reasons[0] + " (did you mean " + p.Meant + "?)"}, p.Reasons[1:])
	}
	if err := p.follow(p.Rules); err != nil {
		return nil, refusal.New(refusal.BrokenPack, err.Error())
	}
	return p, nil
}

// leaveSandbox makes a change of a read.
func (p *Plan) leaveSandbox() {
	p.Unsandboxed, p.Verdict = true, policy.Confirm
	p.Reasons = []string{"is to run outside the sandbox, where it can write files and start the workspace's programs"}
	p.Effects = []policy.Effect{policy.Ask}
	// What keeps an unasked read in check may be what made it fail.
	p.Rules = slices.DeleteFunc(slices.Clone(p.Rules), func(r *policy.Rule) bool {
		return r.For == "reads" && len(r.Env) > 0 && !r.Masks()
	})
}

// follow takes into the plan all that the rules say about how it runs. Of two that differ the later wins, and the user's come last.
func (p *Plan) follow(rules []*policy.Rule) (err error) {
	p.writable = slices.Clone(p.CLI.Writable)
	p.looks = p.IsChange() && !p.Has(policy.WritesFile) && policy.MatchAny(p.CLI.Reads, p.Call.Words())
	var add []string
	for _, rule := range rules {
		add = append(add, rule.Add...)
		p.takeProcess(rule)
		p.takeHints(rule)
		if err := p.takePreview(rule); err != nil {
			return err
		}
		if err := p.takeMasking(rule); err != nil {
			return err
		}
	}
	p.Argv = p.Call.With(add)
	p.Deadline = p.workspace.deadlineUnder(rules)
	p.structures, err = p.CLI.Structures(rules...)
	return err
}

// takeProcess takes what a rule says about the process and its environment.
func (p *Plan) takeProcess(rule *policy.Rule) {
	p.writable = append(p.writable, rule.Writable...)
	p.pty = p.pty || rule.PTY
	p.windDown = max(p.windDown, rule.WindDown)
	p.Stores = p.Stores || rule.Stores && len(p.world.Doubts) == 0
	p.unpinned = p.unpinned || rule.Pins != ""
	p.renewsPins = p.renewsPins || rule.Pins == "renew"
	if len(rule.Env) > 0 {
		p.env = append(p.env, rule.Env)
	}
}

func (p *Plan) takeHints(rule *policy.Rule) {
	if rule.Hint != "" {
		p.Hints = append(p.Hints, strings.ReplaceAll(rule.Hint, "{cli}", p.CLI.Name))
	}
	if rule.IfMasked != "" {
		p.IfMasked = strings.ReplaceAll(rule.IfMasked, "{cli}", p.CLI.Name)
	}
}

// takePreview takes what a rule says about showing a change beforehand, and about undoing it.
func (p *Plan) takePreview(rule *policy.Rule) (err error) {
	p.looks = p.looks || rule.DryRun || rule.OnlyLooks
	if rule.Preview != "" {
		p.previews = append(p.previews, rule.Preview)
	}
	switch {
	case rule.State != "":
		p.trackerName = declaredName
		p.tracker = p.declared(rule.State, rule.Reverse)
	case rule.Tracker != "":
		p.trackerName = rule.Tracker
		p.tracker, err = pack.TrackerOf(rule)
	}
	return err
}

// takeMasking takes what a rule says about making the output maskable. Here the first rewriter and the first shaper win.
func (p *Plan) takeMasking(rule *policy.Rule) (err error) {
	p.plain = append(p.plain, rule.Plain...)
	p.cuts = p.cuts || rule.Cuts
	if p.rewriter == nil {
		if p.rewriter, err = pack.RewriterOf(rule); err != nil {
			return err
		}
	}
	if p.shaper == nil {
		p.shaper, err = pack.ShaperOf(rule)
	}
	return err
}

// deadlineUnder lets a rule's timeout beat the launch flag, and the flag beat a rule's default-timeout.
func (w *Workspace) deadlineUnder(rules []*policy.Rule) time.Duration {
	var timeout, byDefault time.Duration
	for _, rule := range rules {
		timeout = cmp.Or(rule.Timeout, timeout)
		byDefault = cmp.Or(rule.DefaultTimeout, byDefault)
	}
	if w.Timeout != DefaultTimeout {
		byDefault = 0
	}
	return cmp.Or(timeout, byDefault, w.Timeout)
}

// Longest returns the most time that any command can take, with its wind-down. It reads every pack whole.
func (w *Workspace) Longest() time.Duration {
	deadline, windDown := w.Timeout, time.Duration(0)
	for _, cli := range w.CLIs {
		_, _ = cli.Policy.Commands() // this loads every rule; of a broken part, no command runs
		for _, rule := range cli.Policy.Rules() {
			deadline, windDown = max(deadline, rule.Timeout), max(windDown, rule.WindDown)
			if w.Timeout == DefaultTimeout {
				deadline = max(deadline, rule.DefaultTimeout)
			}
		}
	}
	return deadline + windDown
}

// CheckSize refuses arguments that no program can be given.
func CheckSize(argv ...string) error {
	size := 0
	for i, arg := range argv {
		size += len(arg)
		if strings.ContainsRune(arg, 0) {
			return refusal.Invalid("argument %d holds a NUL byte, which no program can be given", i+1)
		}
	}
	if len(argv) > maxArgs || size > maxArgBytes {
		return refusal.Invalid("%d arguments of %d bytes are too many: the limits are %d and %d", len(argv), size, maxArgs, maxArgBytes).
			WithFix("Put long text in a file in the workspace and name the file, or split the work over several calls.")
	}
	return nil
}

// Check gives only the verdict on a CLI's arguments.
func (w *Workspace) Check(cli *CLI, argv []string) (policy.Decision, error) {
	if err := CheckSize(argv...); err != nil {
		return policy.Decision{}, err
	}
	return w.decide(cli, argv, w.world)
}

// Refuses gives the verdict on a command that someone else runs, of which only a refusal counts.
// With it come the variables that the fence sets for that command.
func (w *Workspace) Refuses(cli *CLI, argv []string) (policy.Decision, environ.Env, error) {
	world := w.world
	world.OnlyRefusals = true
	d, err := w.decide(cli, argv, world)
	if !w.Fence {
		return d, nil, err
	}
	env := w.Env.Set(cli.FenceEnv)
	for _, rule := range d.Rules {
		if rule.DryRun { // it may take back what fence-env has set
			env = env.Set(rule.Env)
		}
	}
	return d, env[len(w.Env):], err
}

func (w *Workspace) decide(cli *CLI, argv []string, world policy.World) (policy.Decision, error) {
	type question struct {
		name, dir string
		call      *policy.Call
	}
	known := map[question][]string{} // several rules ask for one fact, and each look costs a stat of its files
	world.Fact = func(name string, call *policy.Call) ([]string, error) {
		q := question{name, call.Dir, call}
		if values, ok := known[q]; ok {
			return values, nil
		}
		values, err := w.Fact(cli, name, call)
		if err == nil {
			known[q] = values
		}
		return values, err
	}
	if w.Revised != nil {
		return w.Revised(cli).Decide(argv, world)
	}
	return cli.Policy.Decide(argv, world)
}

// readEnv returns env as every read gets it, so that the workspace cannot make a probe run a program either.
func readEnv(cli *CLI, env environ.Env) environ.Env {
	if root, _ := cli.Policy.Find(); root != nil {
		rules, _ := cli.Policy.RulesFor(root)
		for _, rule := range rules {
			if rule.For == "reads" && len(rule.Commands)+len(rule.When) == 0 {
				env = env.Set(rule.Env)
			}
		}
	}
	return env
}
