package line

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"github.com/cligate/cligate/internal/refusal"
)

// This file says what a line is like to those who do not run it.

// Bare returns the first word of a line, unless the line begins with anything else.
func (l *Line) Bare() (first string, alone bool) {
	if len(l.file.Stmts) == 0 {
		return "", false
	}
	stmt := l.file.Stmts[0]
	alone = len(l.file.Stmts) == 1 && len(stmt.Redirs) == 0
	for chain, ok := stmt.Cmd.(*syntax.BinaryCmd); ok; chain, ok = stmt.Cmd.(*syntax.BinaryCmd) {
		stmt, alone = chain.X, false
	}
	if call, ok := stmt.Cmd.(*syntax.CallExpr); ok && len(call.Assigns) == 0 && !stmt.Negated {
		return l.text[call.Pos().Offset():call.Args[0].End().Offset()], alone
	}
	return "", false
}

// Words returns the words of a line that is one command in which nothing is to be expanded, and else nil.
func (l *Line) Words() []string {
	if _, alone := l.Bare(); !alone || l.file.Stmts[0].Background {
		return nil
	}
	call := l.file.Stmts[0].Cmd.(*syntax.CallExpr)
	for _, word := range call.Args {
		if slices.ContainsFunc(word.Parts, mayExpand) {
			return nil
		}
	}
	words, _ := expand.Fields(nil, call.Args...) // there is nothing in them to fail
	return words
}

func mayExpand(part syntax.WordPart) bool {
	switch part := part.(type) {
	case *syntax.Lit:
		hasTilde := strings.HasPrefix(part.Value, "~") || strings.Contains(part.Value, "=~")
		return hasTilde || strings.ContainsAny(part.Value, "*?[{")
	case *syntax.DblQuoted:
		return (&syntax.Word{Parts: part.Parts}).Lit() == ""
	case *syntax.SglQuoted:
		return false
	}
	return true
}

// Programs returns the name of each program that the line may start, as far as it can be followed.
func (l *Line) Programs(dir string) (names []string) {
	yes := func(string) bool { return true }
	_, _ = Shell{ // whoever judges the line hears of its faults
		Dir: dir, Holds: yes, Installed: yes, Exported: yes, Ahead: func() bool { return true },
		Unsupported: func(*refusal.Error) error { return nil },
		Inherit:     func(string, bool) bool { return false },
		TempFile:    func(string) (string, error) { return Guess, nil },
		Exec: func(c Command) (Output, error) {
			names = append(names, c.Argv[0])
			return Output{Status: Unknown}, nil
		},
	}.Run(l)
	return names
}
