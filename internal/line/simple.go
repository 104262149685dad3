package line

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// simple expands a simple command, and returns what carries it out.
func (r *run) simple(s state, call *syntax.CallExpr, io streams) func(streams) []state {
	c, e := r.command(s, call), r.expansion(&s, io, call)
	c.Argv = e.fields(call.Args...)
	c.marks += e.touched
	// Split into words, an unknown value can give these builtins a -v, whose operand bash evaluates.
	if e.touched != "" && slices.Contains([]string{"test", "[", "printf"}, call.Args[0].Lit()) && slices.ContainsFunc(call.Args, splits) {
		r.Computes()
	}
	around := s
	for _, a := range call.Assigns {
		r.assignWord(e, a)
		if len(c.Argv) > 0 && a.Name.Value != "IFS" {
			s.set(a.Name.Value, variable{s.variables[a.Name.Value].value, true})
		}
	}
	if len(c.Argv) == 0 {
		return func(streams) []state { return s.with(e.status) }
	}
	c.Env = s.exported()
	if c.Argv[0] == "read" { // the one builtin that a variable before it is for
		return func(io streams) []state { return r.read(around, s, c, io) }
	}
	return func(io streams) []state { return r.call(around, c, io) }
}

// splits reports whether a word has an expansion outside quotes.
func splits(word *syntax.Word) bool {
	return slices.ContainsFunc(word.Parts, func(part syntax.WordPart) bool {
		_, substitutes := part.(*syntax.CmdSubst)
		variable, expands := part.(*syntax.ParamExp)
		return substitutes || expands && (variable.Param == nil || variable.Param.Value != "?")
	})
}

func (r *run) assignWord(e *expansion, a *syntax.Assign) {
	e.touched = ""
	value := e.marked(e.expandWith(expand.AssignValue, a.Value))
	if a.Append {
		old, _ := e.lookUp(a.Name.Value)
		value = old + value
	}
	r.assign(e.state, a.Name.Value, value)
}

func (r *run) export(s state, clause *syntax.DeclClause, io streams) []state {
	e := r.expansion(&s, io, clause)
	if len(clause.Args) == 0 {
		return s.with(r.printEnvironment(io))
	}
	for _, a := range clause.Args {
		if a.Name == nil || a.Value != nil && syntax.SplitBraces(&syntax.Word{Parts: slices.Clone(a.Value.Parts)}) {
			r.unsupported("this form of export", "Write: export NAME=value")
			r.inside(s, a, io, nil)
			continue
		}
		if !a.Naked {
			r.assignWord(e, a)
		}
		if v, ok := s.variables[a.Name.Value]; ok {
			s.set(a.Name.Value, variable{v.value, true})
		}
	}
	return s.with(0)
}

// call carries out a command: a builtin, a wrapper around another, or a program.
func (r *run) call(s state, c Command, io streams) []state {
	defer r.descend()()
	if r.err != nil {
		return s.with(1)
	}
	if path := c.Argv[0]; strings.ContainsRune(filepath.ToSlash(path), '/') {
		c.Path, c.Argv = path, append([]string{filepath.Base(path)}, c.Argv[1:]...)
		if !r.Installed(absolute(c.Dir, path)) {
			c.Doubt = "is " + path + ", and not the installed " + c.Argv[0]
		}
		return s.with(r.program(s, c, io))
	}
	if ends, ok := r.builtin(s, c, io); ok {
		return ends
	}
	return s.with(r.program(s, c, io))
}

// program carries out a command that cannot change the state.
func (r *run) program(s state, c Command, io streams) int {
	if c.Argv[0] == "[" && c.Argv[len(c.Argv)-1] == "]" {
		c.Argv = append([]string{"test"}, c.Argv[1:len(c.Argv)-1]...)
	}
	if status, ok := r.unwrap(s, c, io); ok {
		return status
	}
	if status, ok := r.print(s, c, io); ok {
		return status
	}
	return r.exec(c, io)
}

// linesTakenBy returns how many lines a plain `head` reads, and zero for any other statement.
func linesTakenBy(stmt *syntax.Stmt) int {
	call, ok := stmt.Cmd.(*syntax.CallExpr)
	expands := func(w *syntax.Word) bool { return w.Lit() == "" }
	if !ok || len(call.Args) == 0 || call.Args[0].Lit() != "head" || slices.ContainsFunc(call.Args, expands) {
		return 0
	}
	options := ""
	for _, word := range call.Args[1:] {
		options += word.Lit()
	}
	if options == "" {
		return 10
	}
	count, ok := strings.CutPrefix(options, "-")
	lines, _ := strconv.Atoi(strings.TrimPrefix(count, "n")) // zero for other options
	if !ok || len(call.Args) > 2 && call.Args[1].Lit() != "-n" || len(call.Args) > 3 {
		return 0
	}
	return max(lines, 0)
}
