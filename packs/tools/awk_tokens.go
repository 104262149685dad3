package tools

import (
	"slices"
	"strings"
)

// maxAwkWork bounds the tokens of all the readings of one program together.
const maxAwkWork = 1 << 20

type awkKind uint8

const (
	awkSign awkKind = iota // also a newline
	awkName                // also a keyword
	awkNumber
	awkString
	awkRegexp
)

type awkToken struct {
	kind   awkKind
	text   string // of a string, with its quotes
	depth  int    // how many brackets are open around it
	header bool   // it is a parenthesis of if, while, for or switch
}

func (t awkToken) is(texts ...string) bool { return slices.Contains(texts, t.text) }

// An awkLexer is one reading of a program. The awks differ on whether some slashes divide, and on which one ends a
// regular expression. There a reading forks, and those that every awk would refuse are dropped: none runs a part of such a program.
type awkLexer struct {
	rest   string
	tokens []awkToken
	open   *awkBracket
	depth  int
}

// An awkBracket is one that is open. Forks share them, so none is changed.
type awkBracket struct {
	sign   string
	header bool
	outer  *awkBracket
}

// awkReadings returns the tokens of each reading, or none if there are too many to try.
func awkReadings(program string) (readings [][]awkToken) {
	work := 0
	for queue := []awkLexer{{rest: program}}; len(queue) > 0; queue = queue[1:] {
		l, sound := &queue[0], true
		var forks []awkLexer
		for sound && l.skipBlanks() {
			if l.rest[0] == '/' {
				forks, sound = l.slash(forks)
			} else {
				sound = l.token()
			}
			work += len(forks) + 1
			if work > maxAwkWork {
				return nil
			}
		}
		if sound && l.open == nil {
			readings = append(readings, l.tokens)
		}
		work += len(forks) * len(l.tokens)
		queue = append(queue, forks...)
	}
	return readings
}

// skipBlanks reports whether anything is left.
func (l *awkLexer) skipBlanks() bool {
	for {
		l.rest = strings.TrimLeft(l.rest, " \t\r\v\f")
		if strings.HasPrefix(l.rest, "#") {
			comment, _, _ := strings.Cut(l.rest, "\n")
			l.rest = l.rest[len(comment):]
		}
		after, escaped := strings.CutPrefix(l.rest, `\`)
		after, continued := strings.CutPrefix(strings.TrimLeft(after, " \t\r\v\f"), "\n")
		if !escaped || !continued {
			return l.rest != ""
		}
		l.rest = after
	}
}

func (l *awkLexer) take(kind awkKind, length int) {
	l.tokens = append(l.tokens, awkToken{kind: kind, text: l.rest[:length], depth: l.depth})
	l.rest = l.rest[length:]
}

func (l *awkLexer) last() awkToken {
	if len(l.tokens) == 0 {
		return awkToken{text: "\n"}
	}
	return l.tokens[len(l.tokens)-1]
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isNameByte(c byte) bool {
	return c == '_' || isDigit(c) || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}

// token reads any but one that begins with a slash, and reports whether the program can still be sound.
func (l *awkLexer) token() (sound bool) {
	switch c := l.rest[0]; {
	case c == '"':
		end := unescaped(l.rest, 1, '"')
		if end > 0 {
			l.take(awkString, end+1)
		}
		return end > 0
	case isNameByte(c) || c == '.':
		l.word()
	case c == '(' || c == '[' || c == '{':
		header := c == '(' && l.last().is("if", "while", "for", "switch", "\n")
		l.take(awkSign, 1)
		l.open = &awkBracket{sign: l.last().text, header: header, outer: l.open}
		l.depth++
	case c == ')' || c == ']' || c == '}':
		return l.close()
	case len(l.rest) > 1 && slices.Contains([]string{"||", "&&", ">>", ">=", "<=", "==", "!=", "++", "--"}, l.rest[:2]):
		l.take(awkSign, 2)
	default:
		l.take(awkSign, 1)
	}
	return true
}

func (l *awkLexer) word() {
	kind, length := awkName, 1
	if isDigit(l.rest[0]) || l.rest[0] == '.' { // a name may be joined to it, as in $1FS, and where that begins differs
		kind = awkNumber
	}
	for length < len(l.rest) && isNameByte(l.rest[length]) {
		length++
	}
	l.take(kind, length)
}

func (l *awkLexer) close() (sound bool) {
	if l.open == nil {
		return false
	}
	opener := l.open
	l.open = opener.outer
	l.depth--
	l.take(awkSign, 1)
	l.tokens[len(l.tokens)-1].header = opener.header
	return slices.Contains([]string{"()", "[]", "{}"}, opener.sign+l.last().text)
}

// slash goes on as if it divides, and adds a fork for each regular expression that it may begin.
func (l *awkLexer) slash(forks []awkLexer) (_ []awkLexer, sound bool) {
	divides, matches := slashAfter(l.last())
	if matches || strings.HasPrefix(l.rest, "/=") {
		for _, end := range regexpEnds(l.rest) {
			fork := *l
			if divides || len(forks) > 0 {
				fork.tokens = slices.Clone(l.tokens)
			}
			fork.take(awkRegexp, end+1)
			forks = append(forks, fork)
		}
	}
	if divides {
		l.take(awkSign, 1)
	}
	return forks, divides
}

// slashAfter says what a slash can be after a token.
func slashAfter(t awkToken) (divides, matches bool) {
	switch {
	case t.is("print", "printf", "return", "exit", "else", "do"):
		return false, true
	case t.header, t.kind == awkRegexp, t.is("++", "--", "length", "getline", "case", "in"):
		return true, true
	case t.kind == awkNumber:
		return true, strings.Trim(t.text, "0123456789.") != ""
	case t.kind != awkSign, t.is(")", "]"):
		return true, false
	}
	return false, true
}

// regexpEnds returns the slashes that may end the regular expression which text begins with. Some awks go past one in a bracket.
func regexpEnds(text string) (ends []int) {
	depth := 0
	for at := 1; at < len(text) && text[at] != '\n'; at++ {
		switch text[at] {
		case '\\':
			at++
		case '[':
			depth++
			at += bracketBody(text[at:]) - 1
		case ']':
			depth = max(depth-1, 0)
		case '/':
			ends = append(ends, at)
			if depth == 0 {
				return ends
			}
		}
	}
	return ends
}

// unescaped returns where the next such byte of the line is, or -1.
func unescaped(text string, from int, wanted byte) int {
	for at := from; at < len(text) && text[at] != '\n'; at++ {
		switch text[at] {
		case wanted:
			return at
		case '\\':
			at++
		}
	}
	return -1
}
