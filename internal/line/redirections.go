package line

import (
	"path/filepath"
	"regexp"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// A file gets what a statement printed to it once that has ended, so a line that is stopped leaves none half written.
type file struct {
	write Command
	sink  *sink
}

// redirected follows a statement's command, with its redirections. As in bash, a simple command's words come first.
func (r *run) redirected(s state, stmt *syntax.Stmt, io streams) []state {
	do := func(io streams) []state { return r.compound(s, stmt.Cmd, io) }
	if call, ok := stmt.Cmd.(*syntax.CallExpr); ok {
		do = r.simple(s, call, io)
	}
	if len(stmt.Redirs) == 0 {
		return do(io)
	}
	outer := io
	var files []file
	for _, redirection := range stmt.Redirs {
		f, ok := r.redirect(s, redirection, &io)
		if !ok {
			return s.with(1)
		} else if f.sink != nil {
			f.write.Source = r.command(s, stmt).Source
			files = append(files, f)
		}
	}
	forks := r.forks
	ends := do(io)
	for _, f := range files {
		text := Text{Masked: r.gathered(f.sink, forks).Masked}
		if status := r.exec(f.write, streams{stdin: &text, direct: true, stdout: &sink{}, stderr: outer.stderr}); status > 0 {
			return s.with(status)
		}
	}
	return ends
}

// redirect changes io, and returns the file that is to be written, if any. It fails if a file cannot be opened.
func (r *run) redirect(s state, to *syntax.Redirect, io *streams) (f file, ok bool) {
	e, c := r.expansion(&s, *io, to), r.command(s, to)
	number := ""
	if to.N != nil {
		number = to.N.Value
	}
	switch to.Op {
	case syntax.Hdoc, syntax.DashHdoc, syntax.WordHdoc, syntax.RdrIn:
		if number != "" && number != "0" {
			r.unsupported("input on the descriptor "+number, "Use the standard input.")
		}
		text, ok := r.input(e, c, to, *io)
		io.stdin, io.direct = &text, true
		return f, ok
	case syntax.RdrInOut, syntax.DplIn:
		r.unsupported("the redirection "+to.Op.String(), "Use <, > or >>.")
	}
	name := e.fileName(to.Word)
	both := to.Op == syntax.RdrAll || to.Op == syntax.AppAll
	var target *sink
	switch duplicates := to.Op == syntax.DplOut || to.Op == syntax.DplIn; {
	case duplicates && name == "1", name == "/dev/stdout":
		target = io.stdout
	case duplicates && name == "2", name == "/dev/stderr":
		target = io.stderr
	case duplicates && strings.Trim(name, "0123456789-") == "":
		r.unsupported("the descriptor "+name, "Use 1 and 2, or /dev/null.")
		return f, true
	case name == "/dev/null":
		target, both = &sink{}, both || duplicates
	case !r.Ahead() && !exists(filepath.Dir(absolute(s.dir, name))):
		r.complain(*io, name+": No such file or directory")
		return f, false
	default:
		c.Argv, c.Kind, c.marks = []string{"tee", "--", name}, WritesFile, c.marks+e.touched
		if to.Op == syntax.AppOut || to.Op == syntax.AppAll {
			c.Argv = []string{"tee", "-a", "--", name}
		}
		target, both = &sink{}, both || duplicates
		f = file{c, target}
	}
	switch {
	case both:
		io.stdout, io.stderr = target, target
	case number == "" || number == "1":
		io.stdout = target
	case number == "2":
		io.stderr = target
	default:
		r.unsupported("the descriptor "+number, "Use 1 and 2.")
	}
	return f, true
}

func (e *expansion) fileName(word *syntax.Word) string {
	names := e.fields(word)
	if len(names) != 1 {
		e.run.unsupported("a redirection to no file, or to several", "Name one file, in quotes.")
		return inheritedMark
	}
	return names[0]
}

func (r *run) complain(io streams, message string) { r.write(io.stderr, Text{Masked: message + "\n"}) }

func (r *run) input(e *expansion, c Command, from *syntax.Redirect, io streams) (text Text, ok bool) {
	switch from.Op {
	case syntax.WordHdoc:
		return Text{Masked: e.marked(e.literal(from.Word)) + "\n"}, true
	case syntax.Hdoc, syntax.DashHdoc:
		return Text{Masked: e.marked(e.document(from))}, true
	}
	name := e.fileName(from.Word)
	switch name {
	case "/dev/null":
		return text, true
	case "-":
		name = "./-"
	}
	c.Argv, c.Kind, c.marks = []string{"cat", "--", name}, ReadsFile, c.marks+e.touched
	io.stdin = nil
	text, ends := r.capture(io, 0, func(io streams) []state { return state{}.with(r.exec(c, io)) })
	text.FromFile = true
	return text, statusOf(ends) <= 0
}

// document returns the text of a here-document.
func (e *expansion) document(here *syntax.Redirect) string {
	if here.Hdoc == nil {
		return ""
	}
	body := &syntax.Word{}
	for i, part := range here.Hdoc.Parts {
		if lit, ok := part.(*syntax.Lit); ok && here.Op == syntax.DashHdoc {
			text := regexp.MustCompile(`\n\t+`).ReplaceAllString(lit.Value, "\n")
			if i == 0 {
				text = strings.TrimLeft(text, "\t")
			}
			part = &syntax.Lit{Value: text}
		}
		body.Parts = append(body.Parts, part)
	}
	if end := here.Word.Lit(); end == "" || strings.Contains(end, `\`) { // it is in quotes, so nothing is expanded
		return body.Lit()
	}
	return e.expandWith(expand.Document, body)
}
