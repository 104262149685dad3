package line

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"github.com/cligate/cligate/internal/refusal"
)

// maxListed bounds the folders that the globs of one command look into.
const maxListed = 5000

// An expansion turns the words of one command into text. It is the library's environment too.
type expansion struct {
	run    *run
	state  *state
	io     streams
	config *expand.Config

	defaulted, tested []string // the variables that the words give a default, and those of which they show nothing
	numbers           []string // those in arithmetic

	touched string        // the marks of all that has been used
	done    []syntax.Node // the substitutions that have been followed
	status  int           // of the last of them
	listed  int
}

func (r *run) expansion(s *state, io streams, node syntax.Node) *expansion {
	e := &expansion{run: r, state: s, io: io}
	e.config = &expand.Config{Env: e, CmdSubst: e.substitute, ProcSubst: e.asFile, ReadDir2: e.list}
	e.survey(node)
	return e
}

// survey refuses the expansions in which bash could find a command that no reading of the line shows.
func (e *expansion) survey(top syntax.Node) {
	shown := map[string]bool{}
	syntax.Walk(top, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Stmt:
			return false
		case *syntax.ExtGlob, *syntax.ArrayExpr:
			e.run.unsupported("an array or an extended glob", "Use a list of words, or a plain glob.")
		case *syntax.Assign:
			if node.Index != nil {
				e.run.unsupported("an array", "Use a list of words.")
			}
		case *syntax.ArithmExp:
			e.surveyArithmetic(node.X)
		case *syntax.ParamExp:
			e.surveyParameter(node, shown)
		}
		return true
	})
	e.tested = slices.DeleteFunc(e.tested, func(name string) bool { return shown[name] })
}

func (e *expansion) surveyParameter(p *syntax.ParamExp, shown map[string]bool) {
	if p.Excl || p.Index != nil || p.Param == nil || p.Exp != nil && p.Exp.Op == syntax.OtherParamOps {
		e.run.unsupported("an array, or an indirect expansion", "Use $NAME, or ${NAME} with a default, a pattern or a range.")
		return
	}
	if p.Slice != nil {
		e.surveyArithmetic(p.Slice.Offset)
		e.surveyArithmetic(p.Slice.Length)
	}
	var op syntax.ParExpOperator
	if p.Exp != nil {
		op = p.Exp.Op
	}
	switch name := p.Param.Value; {
	case p.Length, op == syntax.AlternateUnset, op == syntax.AlternateUnsetOrNull:
		e.tested = append(e.tested, name)
	case op == syntax.DefaultUnset, op == syntax.DefaultUnsetOrNull, op == syntax.AssignUnset, op == syntax.AssignUnsetOrNull:
		e.defaulted = append(e.defaulted, name)
		fallthrough
	default:
		shown[name] = true
	}
}

func (e *expansion) surveyArithmetic(expr syntax.ArithmExpr) {
	if expr == nil {
		return
	}
	syntax.Walk(expr, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Lit:
			e.numbers = append(e.numbers, node.Value)
		case *syntax.SglQuoted, *syntax.DblQuoted:
			e.run.unsupported("a quote in arithmetic", "Leave the quotes out.")
		case *syntax.Stmt:
			e.numbers = append(e.numbers, "$(")
			return false
		}
		return true
	})
}

// checkNumber returns a value that arithmetic can take.
func (e *expansion) checkNumber(value string) string {
	if marksIn(value) != "" {
		e.run.Computes()
		return "1"
	}
	if _, err := strconv.Atoi(strings.TrimSpace(value)); err != nil && value != "" {
		e.run.unsupported("arithmetic on what is not a number", "Give it whole numbers.")
		return "1"
	}
	return value
}

func (e *expansion) output(node syntax.Node, stmts []*syntax.Stmt) string {
	defer e.run.descend()()
	e.done = append(e.done, node)
	s, io := *e.state, e.io
	s.errexit, io.direct = false, false
	text, ends := e.run.capture(io, 0, func(io streams) []state { return e.run.block([]state{s}, stmts, io) })
	e.status = statusOf(ends)
	e.touched += marksIn(text.Masked)
	return text.Masked
}

func (e *expansion) substitute(to io.Writer, node *syntax.CmdSubst) error {
	stmts := node.Stmts
	if len(stmts) == 1 && stmts[0].Cmd == nil && len(stmts[0].Redirs) == 1 && stmts[0].Redirs[0].Op == syntax.RdrIn { // $(< FILE)
		cat := &syntax.Word{Parts: []syntax.WordPart{&syntax.Lit{ValuePos: node.Pos(), ValueEnd: node.End(), Value: "cat"}}}
		stmts = []*syntax.Stmt{{Cmd: &syntax.CallExpr{Args: []*syntax.Word{cat}}, Redirs: stmts[0].Redirs}}
	}
	text := e.output(node, stmts)
	if slices.Contains(e.numbers, "$(") {
		text = e.checkNumber(text)
	}
	_, err := io.WriteString(to, text)
	return errors.Join(err, e.run.err)
}

func (e *expansion) asFile(node *syntax.ProcSubst) (string, error) {
	if node.Op != syntax.CmdIn {
		e.run.unsupported(">(...)", "Use a pipe.")
	}
	text := e.output(node, node.Stmts)
	if marks := marksIn(text); marks != "" || e.run.err != nil {
		return marks, e.run.err
	}
	return e.run.TempFile(text)
}

func (e *expansion) list(dir string) ([]fs.DirEntry, error) {
	e.listed++
	if e.listed > maxListed {
		e.run.overLimit("has a glob that looks into over %d folders", maxListed)
		return nil, e.run.err
	}
	if e.run.NoDisk {
		return nil, nil
	}
	return os.ReadDir(dir)
}

// finish reports an error. It also follows the substitutions that were skipped, if a value that is not known decided that.
func (e *expansion) finish(err error, words ...*syntax.Word) {
	if err != nil && e.run.err == nil {
		e.run.fail(e.run.Unsupported(refusal.New(refusal.ShellSyntax, "a word cannot be expanded: "+err.Error()).
			WithFix("Put text that is meant literally in single quotes.")))
		e.touched += inheritedMark
	}
	if e.touched == "" {
		return
	}
	for _, word := range words {
		io := e.io
		io.stdout = &sink{}
		e.run.inside(*e.state, word, io, e.done)
	}
}

// marked returns text with every mark that it rests on, though an expansion may have cut one out.
func (e *expansion) marked(text string) string { return withMarks(text, e.touched) }

func (e *expansion) literal(word *syntax.Word) string { return e.expandWith(expand.Literal, word) }

func (e *expansion) expandWith(how func(*expand.Config, *syntax.Word) (string, error), word *syntax.Word) string {
	if word == nil {
		return ""
	}
	text, err := how(e.config, word)
	e.finish(err, word)
	return text
}

func (e *expansion) fields(words ...*syntax.Word) []string {
	if len(words) == 0 {
		return nil
	}
	first := words[0]
	words = slices.Clone(words)
	for i, word := range words {
		if name, rest, ok := namesHome(word); ok {
			home, _ := e.lookUp("HOME")
			parts := []syntax.WordPart{&syntax.Lit{Value: name + "="}, &syntax.SglQuoted{Value: home}, &syntax.Lit{Value: rest}}
			words[i] = &syntax.Word{Parts: append(parts, word.Parts[1:]...)}
		}
	}
	fields, err := expand.Fields(e.config, words...)
	e.finish(err, words...)
	if e.listed > 0 {
		e.checkMatches(fields, first)
	}
	return fields
}

// namesHome finds NAME=~/PATH, in which bash expands the tilde wherever the word stands.
func namesHome(word *syntax.Word) (name, rest string, ok bool) {
	if first, isText := word.Parts[0].(*syntax.Lit); isText {
		name, rest, ok = strings.Cut(first.Value, "=~")
	}
	return name, rest, ok && syntax.ValidName(name) && (strings.HasPrefix(rest, "/") || rest == "" && len(word.Parts) == 1)
}

// checkMatches takes a glob that has found names outside the workspace for a listing of them.
func (e *expansion) checkMatches(fields []string, at syntax.Node) {
	r := e.run
	c := r.command(*e.state, at)
	for _, field := range fields {
		if path := absolute(c.Dir, field); !r.NoDisk && !r.Holds(path) && path != os.DevNull && exists(path) {
			c.Argv = []string{"ls", "-d", "--", field}
			r.exec(r.identify(c, "glob "+strconv.Itoa(c.ID)), streams{stdout: &sink{}, stderr: &sink{}})
			return
		}
	}
}

// absolute does not clean the path, because link/.. is not where it seems to be.
func absolute(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return dir + string(filepath.Separator) + path
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
