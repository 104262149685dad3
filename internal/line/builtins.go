package line

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// builtin carries out the commands that change the state, and reports whether c is one.
func (r *run) builtin(s state, c Command, io streams) (ends []state, ok bool) {
	switch name, args := c.Argv[0], c.Argv[1:]; name {
	case "cd":
		return r.changeDir(s, args, io), true
	case "set":
		return r.setOptions(s, args, io), true
	case "unset":
		for _, name := range args {
			if r.Exported(name) || !syntax.ValidName(name) {
				r.unsupported("unsetting "+name,
					"The server's variables stay as they are. Choose another target with the CLI's own option.")
			}
			s.set(name, variable{})
		}
		return s.with(0), true
	case "exit":
		s.flow = exiting
		if len(args) > 0 {
			s.status = exitStatus(args[0])
		}
		return []state{s}, true
	case "break", "continue":
		if len(args) > 0 {
			r.unsupported(name+" with a number", "Leave one loop at a time.")
		}
		s.flow = breaking
		if name == "continue" {
			s.flow = continuing
		}
		return s.with(0), true
	case "eval":
		s.status = r.script(s, c, strings.Join(args, " "), io)
		r.unsupported("eval", "Write the command itself.")
		return []state{s}, true
	case "command", "builtin", "exec":
		if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
			c.Argv = args
			ends = r.call(s, c, io)
			if name == "exec" {
				for i := range ends {
					ends[i].flow = exiting
				}
			}
			return ends, true
		}
	}
	return nil, false
}

func exitStatus(word string) int {
	status, err := strconv.Atoi(word)
	switch {
	case marksIn(word) != "":
		return Unknown
	case err != nil:
		return 2
	}
	return status & 0xff
}

func (r *run) changeDir(s state, args []string, io streams) []state {
	if r.NoDisk {
		r.unsupported("cd on a shared server", "Leave it out: there are no folders here.")
		return s.with(Unknown)
	}
	if len(args) > 0 && args[0] == "--" {
		args = args[1:]
	} else if len(args) > 0 && strings.HasPrefix(args[0], "-") && args[0] != "-" {
		r.unsupported("an option of cd", "Give cd a folder alone.")
		return s.with(Unknown)
	}
	to := r.Home
	if len(args) > 0 {
		to = args[0]
	}
	if old, ok := s.variables["OLDPWD"]; to == "-" && ok {
		to = old.value
		r.write(io.stdout, Text{Masked: to + "\n"})
	} else if to == "-" {
		r.unsupported("cd - before any other cd", "Name the folder.")
	}
	moved := s
	moved.set("OLDPWD", variable{value: s.dir})
	if marks := marksIn(to); marks != "" {
		moved.lost = marks
		return moved.with(0)
	}
	moved.dir = filepath.Clean(absolute(s.dir, to))
	if filepath.IsAbs(to) {
		moved.lost = ""
	}
	switch info, err := os.Stat(moved.dir); {
	case err == nil && info.IsDir() && len(args) < 2:
		return moved.with(0)
	case r.Ahead():
		r.forks++
		return append(moved.with(0), s.with(1)...)
	}
	r.complain(io, "cd: "+strings.Join(args, " ")+": No such folder")
	return s.with(1)
}

func (r *run) setOptions(s state, args []string, io streams) []state {
	if len(args) == 0 {
		return s.with(r.printEnvironment(io))
	}
	for i := 0; i < len(args); i++ {
		on, letters := strings.HasPrefix(args[i], "-"), strings.TrimLeft(args[i], "-+")
		named := strings.HasSuffix(letters, "o") && i+1 < len(args) && args[i+1] == "pipefail"
		if named {
			s.pipefail, letters = on, strings.TrimSuffix(letters, "o")
		}
		if strings.Trim(letters, "eu") != "" || letters == args[i] || letters == "" && !named {
			r.unsupported("set "+args[i], "Of set's options, -e, -u and -o pipefail are there.")
		}
		if strings.Contains(letters, "e") {
			s.errexit = on
		}
		if named {
			i++
		}
	}
	return s.with(0)
}

// read takes one line of the input. prefixed is the state with the variables that stand before the command.
func (r *run) read(s, prefixed state, c Command, io streams) []state {
	names, raw := c.Argv[1:], false
	if len(names) > 0 && names[0] == "-r" {
		names, raw = names[1:], true
	}
	if len(names) == 0 || slices.ContainsFunc(names, func(name string) bool { return !syntax.ValidName(name) }) {
		r.unsupported("this form of read", "Use: read -r NAME...")
		return s.with(Unknown)
	}
	if io.stdin == nil {
		io.stdin = &Text{}
	}
	if marks := marksIn(io.stdin.Masked); marks != "" {
		for _, name := range names {
			r.assign(&s, name, marks)
		}
		return s.with(Unknown)
	}
	text, rest, whole := strings.Cut(io.stdin.Masked, "\n")
	*io.stdin = Text{Masked: rest}
	values := expand.ReadFields(r.expansion(&prefixed, io, &syntax.Lit{}).config, text, len(names), raw)
	values = append(values, make([]string, len(names))...) // a name without a field is empty
	for i, name := range names {
		r.assign(&s, name, values[i])
	}
	return s.with(failsIf(!whole))
}
