package line

import (
	"regexp"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/pattern"
	"mvdan.cc/sh/v3/syntax"
)

// test gives the status of [[ ]]. What it cannot tell by itself goes to the program test.
func (r *run) test(s state, expr syntax.TestExpr, io streams) int {
	defer r.descend()()
	switch expr := expr.(type) {
	case *syntax.ParenTest:
		return r.test(s, expr.X, io)
	case *syntax.Word:
		return r.testWords(s, expr, io, "-n", expr)
	case *syntax.UnaryTest:
		if expr.Op == syntax.TsNot {
			return negated(r.test(s, expr.X, io))
		}
		if word, ok := expr.X.(*syntax.Word); ok && expr.Op != syntax.TsVarSet && expr.Op != syntax.TsRefVar && expr.Op != syntax.TsOptSet {
			return r.testWords(s, expr, io, expr.Op.String(), word)
		}
	case *syntax.BinaryTest:
		return r.testTwo(s, expr, io)
	}
	r.unsupported("this kind of test", "Use [ ] with a file's name, a text or a number.")
	r.inside(s, expr, io, nil)
	return Unknown
}

func (r *run) testTwo(s state, expr *syntax.BinaryTest, io streams) int {
	if expr.Op == syntax.AndTest || expr.Op == syntax.OrTest {
		return r.testLogic(s, expr, io)
	}
	left, isWord := expr.X.(*syntax.Word)
	right, _ := expr.Y.(*syntax.Word)
	switch op := expr.Op; {
	case !isWord || right == nil || op == syntax.TsReMatch:
		r.unsupported("a test with =~", "Pipe the text to grep -qE.")
		r.inside(s, expr, io, nil)
		return Unknown
	case op == syntax.TsMatch, op == syntax.TsMatchShort, op == syntax.TsNoMatch:
		e := r.expansion(&s, io, left)
		status := r.fits(s, e.marked(e.literal(left)), right, io)
		if op == syntax.TsNoMatch {
			return negated(status)
		}
		return status
	}
	return r.testWords(s, expr, io, expr.Op.String(), left, right)
}

// testLogic gives the status of && and ||. The right side is followed unless the left one is known to decide.
func (r *run) testLogic(s state, expr *syntax.BinaryTest, io streams) int {
	first := r.test(s, expr.X, io)
	decides := (first == 0) == (expr.Op == syntax.OrTest)
	if first != Unknown && decides {
		return first
	}
	second := r.test(s, expr.Y, io)
	if first == Unknown {
		return Unknown
	}
	return second
}

// testWords puts the operator before the last word.
func (r *run) testWords(s state, expr syntax.Node, io streams, operator string, words ...*syntax.Word) int {
	c, e := r.command(s, expr), r.expansion(&s, io, expr)
	c.Argv = []string{"test"}
	for i, word := range words {
		if i == len(words)-1 {
			c.Argv = append(c.Argv, operator)
		}
		c.Argv = append(c.Argv, e.literal(word))
		if len(words) > 1 && operator[0] == '-' { // bash takes each side for arithmetic
			e.checkNumber(c.Argv[len(c.Argv)-1])
		}
	}
	c.marks += e.touched
	io.stdin = nil
	return r.exec(c, io)
}

func negated(status int) int {
	if status == Unknown {
		return status
	}
	return failsIf(status == 0)
}

// fits gives the status of a text against a pattern.
func (r *run) fits(s state, text string, word *syntax.Word, io streams) int {
	e := r.expansion(&s, io, word)
	glob, err := expand.Pattern(e.config, word)
	e.finish(err, word)
	if marksIn(text, e.touched) != "" {
		return Unknown
	}
	source, err := pattern.Regexp(glob, pattern.EntireString)
	if err != nil {
		return failsIf(text != glob)
	}
	matches, _ := regexp.MatchString(source, text) // the library has made it
	return failsIf(!matches)
}
