// Package line reads a shell line as bash would, and starts no shell. [Parse] it, and give it to [Shell.Run],
// which hands each command to a function with its real, expanded arguments.
//
// That function may run the command, or answer that its outcome is [Unknown]. The line is then followed down
// every branch, and what rests on that outcome bears a mark. So one reading serves to judge a line and to run it.
package line

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"mvdan.cc/sh/v3/syntax"

	"github.com/cligate/cligate/internal/refusal"
)

// The limits of one line.
const (
	MaxBytes    = 128 << 10
	MaxDepth    = 32   // of brackets, substitutions and wrappers
	MaxCommands = 1000 // in all its loops and branches
	MaxPiped    = 64 << 20
)

// A Line is parsed text. It can be run many times, one after the other.
type Line struct {
	text string
	file *syntax.File
	ids  map[string]int // of its commands, by place
}

// Parse reads a line. Its error is a *refusal.Error.
func Parse(text string) (*Line, error) {
	switch {
	case len(text) > MaxBytes:
		return nil, refusal.Invalid("the line has %d bytes, over the limit of %d", len(text), MaxBytes).
			WithFix("Give long text as `stdin`, or put it in a file in the workspace.")
	case strings.ContainsFunc(text, func(r rune) bool { return r == 0 || isMark(r) }):
		return nil, refusal.Invalid("the line holds a NUL, or a character from U+%X on", firstMark).
			WithFix("Give such text as `stdin`, or use argv.")
	}
	file, err := syntax.NewParser().Parse(strings.NewReader(text), "")
	if err != nil {
		return nil, refusal.New(refusal.ShellSyntax, "the line cannot be read: "+err.Error()).
			WithFix("Close each quote and bracket, and put text that is meant literally in single quotes. Or use argv.")
	}
	return &Line{text, file, map[string]int{}}, nil
}

// A Command is one simple command of a line, with every wrapper taken off.
type Command struct {
	Argv    []string
	Dir     string
	Env     []string // the variables that the line has set for it
	Timeout time.Duration
	Stdin   *Text  // nil for none
	Direct  bool   // Stdin is meant for this command, and not for the loop or the line around it
	Head    int    // if above zero, only so many lines of its output are read
	Path    string // by which it was named, or ByLogin; empty if it is looked up on the line's PATH
	Doubt   string // why it is not quite the program that Argv names

	Kind   Kind
	ID     int    // the same in every run of the line
	Source string // as it was written

	marks string // of all that it rests on
}

// ByLogin is the Path of a command in a login shell, whose profile may set another PATH.
const ByLogin = "(login)"

// A Kind says how a command came to be.
type Kind int

const (
	Typed      Kind = iota
	ReadsFile       // a `cat` that stands for < FILE
	WritesFile      // a `tee` that stands for > FILE
)

// A Text is what one command hands to another.
type Text struct {
	Masked   string
	Raw      string // as it was printed, if the next command may be one that gets it so; else empty
	FromFile bool
}

// An Output is how a command ended.
type Output struct {
	Stdout Text
	Stderr string
	Status int
	Dir    string // in which a whole line ends, if that is known
}

// Unknown is the Status of a command that was not run.
const Unknown = -1

// A Shell is what a line runs in. Every function is needed, except Inherit and Computes.
type Shell struct {
	Dir, Home, User string
	Stdin           *string
	NoDisk          bool // a glob matches nothing, and there is no folder to go to

	// Exec carries out a command, or not. An error ends the line.
	Exec func(Command) (Output, error)
	// Unsupported hears of syntax that cannot be followed. If it returns nil, the commands inside are still handed to Exec.
	Unsupported func(*refusal.Error) error
	// Inherit hears of a variable that the line reads and has not set, and says whether it holds a secret. It is optional
	// if the line can do without it. The name is empty for all of them. Without Inherit, such a variable is empty.
	Inherit func(name string, optional bool) (secret bool)
	// Computes hears that a value which is not known goes where bash would evaluate it, as in arithmetic.
	Computes func()
	// Exported reports whether a plain assignment to a variable would reach the commands after it.
	Exported func(name string) bool

	// Ahead reports whether something that has not been run may yet change the files.
	Ahead func() bool
	// Holds reports whether a path is in the workspace.
	Holds func(path string) bool
	// Installed reports whether a path leads to the program that its last part names.
	Installed func(path string) bool
	// TempFile returns the path of a file that holds text.
	TempFile func(text string) (string, error)
}

// Run follows the line to its end, or to the first error, and returns what it has printed by then.
func (sh Shell) Run(l *Line) (Output, error) {
	if sh.Computes == nil {
		sh.Computes = func() {}
	}
	r := &run{Shell: sh, source: l, ids: l.ids}
	io := streams{stdout: &sink{}, stderr: &sink{}}
	if sh.Stdin != nil {
		io.stdin = &Text{Masked: *sh.Stdin}
	}
	ends := r.block([]state{{dir: sh.Dir}}, l.file.Stmts, io)
	out := Output{Stdout: Text{Masked: io.stdout.String()}, Stderr: io.stderr.String(), Status: statusOf(ends)}
	if len(ends) > 0 && !slices.ContainsFunc(ends, func(s state) bool { return s.dir != ends[0].dir || s.lost != "" }) {
		out.Dir = ends[0].dir
	}
	return out, r.err
}

// A run is one reading of a line.
type run struct {
	Shell
	source *Line   // the line, or the text of an `sh -c` in it
	within string  // where that text stands
	outer  Command // the shell that it is given to
	ids    map[string]int

	commands, steps, depth int
	forks                  int // how often it has had to go both ways
	err                    error
}

func (r *run) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *run) unsupported(what, fix string) {
	r.fail(r.Unsupported(refusal.New(refusal.ShellSyntax, what+" is not supported").WithFix(fix)))
}

func (r *run) overLimit(format string, limit int) {
	r.fail(refusal.Invalid("the line "+format, limit).WithFix("Split the work over several calls."))
}

// descend counts a level of nesting until up is called.
func (r *run) descend() (up func()) {
	r.depth++
	if r.depth > MaxDepth {
		r.overLimit("is nested over %d deep", MaxDepth)
	}
	return func() { r.depth-- }
}

// command starts the Command that a node stands for.
func (r *run) command(s state, node syntax.Node) Command {
	from, to := node.Pos().Offset(), min(node.End().Offset(), uint(len(r.source.text)))
	c := Command{
		Dir: s.dir, Source: r.source.text[min(from, to):to], marks: s.lost + r.outer.marks,
		Timeout: r.outer.Timeout, Doubt: r.outer.Doubt,
	}
	if r.outer.Path == ByLogin {
		c.Path = ByLogin
	}
	return r.identify(c, fmt.Sprint(r.within, from))
}

func (r *run) identify(c Command, place string) Command {
	if _, ok := r.ids[place]; !ok {
		r.ids[place] = len(r.ids)
	}
	c.ID = r.ids[place]
	return c
}

// exec hands over a command, and passes on what it prints.
func (r *run) exec(c Command, io streams) (status int) {
	r.commands++
	if r.commands > MaxCommands {
		r.overLimit("has over %d commands, in all its loops and branches", MaxCommands)
	}
	if r.err != nil {
		return 1
	}
	if io.stdin != nil {
		c.Stdin, c.Direct = new(*io.stdin), io.direct
	}
	c.Head = io.stdout.enough
	out, err := r.Exec(c)
	r.fail(err)
	if out.Status == Unknown {
		out.Stdout.Masked = markOf(c.ID)
	}
	r.write(io.stdout, out.Stdout)
	r.write(io.stderr, Text{Masked: out.Stderr})
	return out.Status
}
