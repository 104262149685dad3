package shim

import (
	"io/fs"
	"os"
	"slices"
	"strings"
)

const maxAncestors = 16

// A process is an ancestor of this one, as far as the system describes it.
type process struct {
	parent  int
	program string
	args    []string

	stdout, stderr fs.FileInfo // nil if unknown
}

// A Caller is a wrapped CLI that started this process.
type Caller struct {
	CLI   string
	Reads bool // our output goes to it, and not on to whoever started it
}

// Callers returns those of the named CLIs that started this process, the nearest first. Between them may
// stand only a CLI's own programs, named CLI-something, and a shell that was given a command line. A
// script ends the chain. Variables are no evidence, since a script inherits them.
func Callers(clis []string, path string) (callers []Caller) {
	output, _ := os.Stdout.Stat() // of the child of the process at hand
	pid := os.Getppid()
	for range maxAncestors {
		p, ok := describe(pid)
		if !ok {
			break
		}
		if i := slices.IndexFunc(clis, func(cli string) bool { return p.is(cli, path) }); i >= 0 {
			callers = append(callers, Caller{clis[i], p.reads(output)})
		} else if !p.relays(clis) {
			break
		}
		pid = p.parent
		if p.stdout != nil {
			output = p.stdout
		}
	}
	return callers
}

func (p process) is(cli, path string) bool {
	if Name(p.program) == cli {
		return true
	}
	// An interpreted CLI is its interpreter's first operand. Any script can have the name, so the file must be the one.
	files := []string{p.program}
	if len(p.args) > 1 {
		if i := slices.IndexFunc(p.args[1:], func(arg string) bool { return !strings.HasPrefix(arg, "-") }); i >= 0 {
			files = append(files, p.args[1+i])
		}
	}
	program := Find(cli, path)
	return slices.ContainsFunc(files, func(file string) bool { return sameFile(file, program) })
}

func (p process) reads(output fs.FileInfo) bool {
	return output != nil && output.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) != 0 &&
		!os.SameFile(output, p.stdout) && !os.SameFile(output, p.stderr)
}

func (p process) relays(clis []string) bool {
	name := Name(p.program)
	return len(p.args) > 2 && p.args[1] == "-c" && Name(p.args[0]) == "sh" ||
		slices.ContainsFunc(clis, func(cli string) bool { return strings.HasPrefix(name, cli+"-") })
}
