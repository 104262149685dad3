package workspace

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/line"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/shim"
	"github.com/cligate/cligate/policy"
	"github.com/cligate/cligate/redact"
)

const onlyReads = "only reads"

// maxLineReasons keeps a long line's verdict short.
const maxLineReasons = 8

// A LinePlan is the judgement of a line that has not run. Its verdict is the strictest of its parts.
type LinePlan struct {
	Verdict      policy.Verdict `json:"verdict"`
	Command      string         `json:"command"` // the part that the verdict is about
	Reasons      []string       `json:"reasons"`
	Irreversible bool           `json:"irreversible"`
	Fix          string         `json:"fix,omitempty"`

	Steps       []Step           `json:"-"` // down every branch
	Unsupported []*refusal.Error `json:"-"`
	Inherited   []string         `json:"-"` // the variables that it needs and does not set
	Computes    bool             `json:"-"` // a real shell could find a command in a value that only running gives
	Unread      bool             `json:"-"` // it could not be followed to its end
	EndsIn      string           `json:"-"` // the folder, if that is known
	Leak        string           `json:"-"` // a secret variable that it prints
}

// A Step is one command of a line.
type Step struct {
	line.Command
	Plan *Plan // nil for a program that has no pack
}

// Shell returns what a line runs in, but for the functions that say how.
func (w *Workspace) Shell(dir string, stdin *string) line.Shell {
	return w.guestShell(line.Shell{
		Dir: cmp.Or(dir, w.Dir), Home: w.Env.Home(), User: w.Catalog.Person(), Stdin: stdin,
		Holds: w.Holds, Installed: w.isInstalled, TempFile: w.scratch.lineFile,
		Exported: func(name string) bool {
			_, set := w.Env.Lookup(name)
			return set || strings.HasPrefix(name, "CLIGATE_") // which the gate may yet set
		},
	})
}

// systemFolders hold programs that the agent cannot have put there.
var systemFolders = []string{"/bin", "/sbin", "/usr/bin", "/usr/sbin", "/usr/local/bin", "/opt/homebrew/bin", "/snap/bin"}

func (w *Workspace) isInstalled(path string) bool {
	folder := policy.RealPath(filepath.Dir(path))
	isFolder := func(dir string) bool { return policy.RealPath(dir) == folder }
	if w.world.Holds(folder) {
		return false
	}
	return slices.Contains(systemFolders, folder) || slices.ContainsFunc(filepath.SplitList(w.Env.Get("PATH")), isFolder)
}

// CommandOf makes of a line's command one that can be judged. A text tool gets its input masked, as does any
// program but one that the input is a file for.
func (w *Workspace) CommandOf(c line.Command) Command {
	if c.GetsSecret() && !w.Catalog.IsTool(c.Argv[0]) {
		c.Doubt = cmp.Or(c.Doubt, "is given a secret variable")
	}
	c = c.Guessed()
	c.Argv[0] = shim.Name(c.Argv[0])
	command := Command{Argv: c.Argv, Dir: c.Dir, Env: c.Env, Doubt: c.Doubt, Head: c.Head}
	if c.Kind != line.Typed { // the shell opens the file, whatever is set for the command
		command.Env = nil
	}
	if c.Stdin != nil {
		command.Stdin = &c.Stdin.Masked
		if c.Stdin.FromFile && c.Stdin.Raw != "" && !w.Catalog.IsTool(c.Argv[0]) {
			command.Stdin = &c.Stdin.Raw
		}
	}
	return command
}

// JudgeLine follows a line down every branch, and runs nothing. A value that only running can give counts as harmless,
// so the verdict holds only if each command that rests on one is judged again. Its error is a *refusal.Error.
func (w *Workspace) JudgeLine(l *line.Line, dir string, stdin *string) (*LinePlan, error) {
	p, secret := &LinePlan{Verdict: policy.ReadOnly}, ""
	sh := w.Shell(dir, stdin)
	sh.Ahead = func() bool { return true }
	sh.Unsupported = func(what *refusal.Error) error {
		p.doubt(what)
		return nil
	}
	sh.Computes = func() { p.Computes = true }
	sh.Inherit = func(name string, optional bool) bool {
		isSecret := redact.PlainlySecret(name) || len(redact.FromEnv(w.variables(name))) > 0
		if isSecret {
			secret = cmp.Or(name, "the environment")
		}
		if !optional && name != "" && !slices.Contains(p.Inherited, name) {
			p.Inherited = append(p.Inherited, name)
		}
		return isSecret
	}
	sh.Exec = func(c line.Command) (line.Output, error) {
		step, err := w.judgeStep(c)
		if err == nil {
			p.add(step)
			if step.showsSecret() {
				p.Leak = secret
			}
		}
		return line.Output{Status: line.Unknown}, err
	}
	printed, err := sh.Run(l)
	if line.HoldsSecret(printed.Stdout.Masked + printed.Stderr) {
		p.Leak = secret
	}
	p.EndsIn = printed.Dir
	if p.Leak != "" {
		p.raise(policy.Never, "", "prints a secret variable ("+p.Leak+")", `To see whether it is set, use: test -n "$NAME"`)
	}
	if p.Reasons == nil {
		p.Reasons = []string{onlyReads}
	}
	return p, err
}

// JudgeText is JudgeLine for a line that a real shell will run. What cannot be read, or goes over a limit, asks.
func (w *Workspace) JudgeText(text, dir string) (*LinePlan, error) {
	p := &LinePlan{Verdict: policy.ReadOnly}
	parsed, err := line.Parse(text)
	if err == nil {
		p, err = w.JudgeLine(parsed, dir, nil)
	}
	if err == nil || refusal.From(err).Code == refusal.BrokenPack {
		return p, err
	}
	p.Reasons = slices.DeleteFunc(p.Reasons, func(reason string) bool { return reason == onlyReads })
	p.Unread = true
	p.doubt(refusal.From(err))
	return p, nil
}

func (p *LinePlan) doubt(what *refusal.Error) {
	p.Unsupported = append(p.Unsupported, what)
	p.raise(policy.Confirm, "", what.Message, "")
}

// onlyMeasure are the tools that show nothing of what they are given.
var onlyMeasure = []string{"test", "wc"}

// showsSecret reports whether the step is a text tool that may print a secret variable.
func (s Step) showsSecret() bool {
	isTypedTool := s.Plan != nil && s.Plan.CLI.Tool && s.Kind == line.Typed
	return isTypedTool && s.GetsSecret() && !slices.Contains(onlyMeasure, s.Argv[0])
}

// variables returns the one with this name, or all for the empty name.
func (w *Workspace) variables(name string) []string {
	if name == "" {
		return w.Env
	}
	return []string{name + "=" + w.Env.Get(name)}
}

func (w *Workspace) judgeStep(c line.Command) (step Step, err error) {
	step.Command = c
	command := w.CommandOf(c)
	if name := command.Argv[0]; w.CLI(name) != nil || w.Catalog.IsTool(name) || w.Everything && w.Catalog.Describes(name) {
		step.Plan, err = w.Judge(command)
	}
	return step, err
}

func (p *LinePlan) add(step Step) {
	p.Steps = append(p.Steps, step)
	plan := step.Plan
	if plan == nil {
		name := policy.Visible(step.Guessed().Argv[0])
		p.raise(policy.Confirm, name, name+" is a program that cligate does not know", "")
		return
	}
	p.Irreversible = p.Irreversible || plan.Irreversible
	name := plan.Name()
	if step.Kind != line.Typed {
		name = "a redirection"
	}
	if plan.IsChange() {
		p.raise(plan.Verdict, name, name+": "+strings.Join(plan.Reasons, "; "), plan.Fix)
	}
}

// raise records a reason. Those for the strictest verdict come first.
func (p *LinePlan) raise(verdict policy.Verdict, command, reason, fix string) {
	if verdict.Stricter(p.Verdict) {
		p.Verdict, p.Command, p.Fix = verdict, command, fix
		p.Reasons = slices.Insert(p.Reasons, 0, reason)
	} else if len(p.Reasons) < maxLineReasons && !slices.Contains(p.Reasons, reason) {
		p.Reasons = append(p.Reasons, reason)
	}
}
