package tools

import (
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
)

func awkUses(s *facts.Scope) ([]string, error) {
	operands, sources := s.Operands(), s.Option("--source")
	program := strings.Join(sources, "\n")
	if !given(s, "--source", "-f", "-E") {
		program, operands = shift(operands)
	}
	u := readAwk(program)
	u.files(slices.DeleteFunc(operands, isAssignment)...)
	return u, nil
}

// isAssignment reports whether an operand is NAME=VALUE, which awk does not open.
func isAssignment(operand string) bool {
	name, _, ok := strings.Cut(operand, "=")
	if !ok || name == "" || isDigit(name[0]) {
		return false
	}
	return !slices.ContainsFunc([]byte(name), func(c byte) bool { return !isNameByte(c) })
}

func readAwk(program string) (u uses) {
	if len(program) > maxProgram {
		return uses{unclear}
	}
	readings := awkReadings(program)
	if len(readings) == 0 {
		u.add(unclear)
	}
	for _, tokens := range readings {
		p := awkProgram{tokens: tokens}
		for i := range tokens {
			p.judge(i)
		}
		u.add(p.uses...)
	}
	return u
}

type awkProgram struct {
	uses
	tokens []awkToken
}

// at gives a semicolon beyond either end.
func (p *awkProgram) at(i int) awkToken {
	if i < 0 || i >= len(p.tokens) {
		return awkToken{text: ";"}
	}
	return p.tokens[i]
}

// names reports whether a token is one of the names, or a number with one joined to it.
func (t awkToken) names(names ...string) bool {
	return t.is(names...) || t.kind == awkNumber && lists.HasSuffix(t.text, names...)
}

// literal returns the value of a string that has no escapes.
func (t awkToken) literal() (value string, ok bool) {
	return strings.Trim(t.text, `"`), t.kind == awkString && !strings.Contains(t.text, `\`)
}

func (p *awkProgram) judge(i int) {
	switch t := p.tokens[i]; {
	case t.is("|"), t.names("system", "extension"):
		p.add(runs)
	case t.is("@") && p.at(i+1).kind != awkRegexp: // @load, @include, or a call of whatever a variable names
		p.add(runs)
	case t.names("print", "printf"):
		p.print(i)
	case t.names("getline"):
		p.getline(i)
	case t.names("ENVIRON"):
		p.environ(i)
	case t.names("ARGV") && !p.onlyLooksAt(i), t.names("bindtextdomain"):
		p.add(anyFile)
	case t.names("SYMTAB"): // it reaches ENVIRON and ARGV by any name
		p.add(environment, anyFile)
	}
}

// find returns the first of the signs in the rest of the statement or bracket that token i is in, or -1.
func (p *awkProgram) find(i int, signs ...string) int {
	depth := p.tokens[i].depth
	for i++; i < len(p.tokens) && p.tokens[i].depth >= depth; i++ {
		switch t := p.tokens[i]; {
		case t.depth > depth:
		case t.is(signs...):
			return i
		case t.is(";"), t.is("\n") && p.endsStatement(i):
			return -1
		}
	}
	return -1
}

// endsStatement reports whether every awk ends one at the newline i.
func (p *awkProgram) endsStatement(i int) bool {
	before := p.at(i - 1)
	complete := before.kind != awkSign && !before.is("in") || before.is(")", "]", "++", "--")
	next := i + 1
	for p.at(next).is("\n") {
		next++
	}
	return complete && !p.at(next).is(">", ">>", "<", ",")
}

// print looks for a redirection. A comparison there must be in brackets.
func (p *awkProgram) print(i int) {
	sign := p.find(i, ">", ">>")
	if sign < 0 {
		return
	}
	if name, ok := p.at(sign + 1).literal(); ok && p.at(sign+2).is(";", "}", "\n") {
		p.writesTo(name)
	} else {
		p.add(writes)
	}
}

// getline knows the file only if its name is a string to which nothing is joined.
func (p *awkProgram) getline(i int) {
	sign := p.find(i, "<")
	if sign < 0 {
		return
	}
	name, isLiteral := p.at(sign + 1).literal()
	ends := p.at(sign+2).is(";", "}", "\n", ")")
	compared := p.at(sign+2).is(">", "==") && p.at(sign+3).kind == awkNumber // as in getline < "in" > 0
	if isLiteral && (ends || compared) {
		p.add(filePrefix + name)
	} else {
		p.add(anyFile)
	}
}

func (p *awkProgram) environ(i int) {
	if name, ok := p.at(i + 2).literal(); ok && p.at(i+1).is("[") {
		p.variable(name)
	} else {
		p.add(environment)
	}
}

// onlyLooksAt reports whether token i is ARGV[N] as a value that is compared, printed or copied. A change would name a file to read.
func (p *awkProgram) onlyLooksAt(i int) bool {
	if !p.at(i+1).is("[") || !p.at(i+3).is("]") {
		return false
	}
	before, after := p.at(i-1), p.at(i+4)
	if after.is("==", "!=", "~") {
		return before.is("(", "&&", "||", ";", "}", "\n")
	}
	return before.is("==", "!=", "=", "print") && after.is(")", "&&", "||", ";", "{", "}", "\n", ",")
}
