package redact

import "bytes"

// This file tells settings from source code. Both write "password = x", and in a program x is no secret
// but a variable or a call. It takes the look of the value and of its line to tell.

// isExpression reports whether an assignment is a statement or an argument in a program. word is its value's first.
func (p *pass) isExpression(a assignment, word span, m margin) bool {
	if p.at(a.key.from) == '-' || p.setsVariable(a) { // an option, or the environment
		return false
	}
	v := word.of(p.text)
	inCallee := func(c byte) bool { return inWord(c) || in(".&*!:<>-", c) }
	if bracket := run(v, inCallee); bracket < len(v) && in("([{", v[bracket]) {
		return p.isCall(a, word, bracket)
	}
	switch isOperand := looksLikeOperand(v, a.padded); {
	case isOperand && a.padded:
		return p.isStatement(a, word, m)
	case isOperand:
		return !isLogLine(p.text[m.line:]) && p.isArgument(a, word, m)
	case !a.padded:
		return false
	case p.operatorAfter(word.to), p.at(word.to) == ';':
		return true
	}
	isPhrase := isMadeUp(v) && isLetter(v[0]) && (bytes.Count(v, []byte("-")) > 1 || hasSuffix(v, "!")) // harbor-violet-47
	return a.level < certain && !opaque(v) && !isPhrase && p.isIndented(m) && !p.inSection(m)
}

// setsVariable reports whether an assignment is written as the shell's NAME=value.
func (p *pass) setsVariable(a assignment) bool {
	return a.separator == '=' && !a.padded && !some(a.key.of(p.text), isLower) && !p.inFlow(a.key.from)
}

// isCall tells getPassword(user) from a password such as x7Kq(2mZ. The word's first bracket is so far into it.
func (p *pass) isCall(a assignment, word span, bracket int) bool {
	v, next := word.of(p.text), p.at(word.to)
	callee := v[:bracket]
	// Its arguments end with the word, or go on in the next line or the next word.
	hasArguments := in(")]}", v[len(v)-1]) || bracket == len(v)-1 || next != '\n' && next != '\r'
	if hasArguments {
		return !looksRandom(callee) || isIdentifier(callee)
	}
	return a.padded && (len(callee) == 0 || isIdentifier(callee))
}

// looksLikeOperand reports whether a program could have v there: a name, a member such as a->b, or a number.
func looksLikeOperand(v []byte, padded bool) bool {
	isNumber := hasPrefix(v, "0x") || hasPrefix(v, "-0x") || padded && every(v, isDigit)
	return isNumber || isIdentifier(v) || contains(v, "->") || contains(v, "::")
}

// operatorAfter reports whether a blank and an operator follow i, as in "password = a + b".
func (p *pass) operatorAfter(i int) bool {
	next := p.skipBlanks(i)
	return next > i && (in("=+*/%|&<>?{", p.at(next)) || p.has(next, "if ") || p.has(next, "or "))
}

// isStatement decides for "password = name", which an INI file has too.
func (p *pass) isStatement(a assignment, word span, m margin) bool {
	if !p.endsLine(word.to) {
		return true
	}
	if p.inSection(m) {
		return false
	}
	v := word.of(p.text)
	isPlainWord := every(v, isLetter) && countBytes(v, isUpper) <= 1 && !isSecretWord(v)
	return p.isIndented(m) || a.level != certain || !isPlainWord
}

// isArgument decides for "password=name" and "password: name", which a call or an object in a program has too.
func (p *pass) isArgument(a assignment, word span, m margin) bool {
	v := word.of(p.text)
	switch {
	case p.operatorAfter(word.to):
		return true
	case in(",);", p.at(word.to)) && !p.startsSetting(word.to): // password=name)
		return true
	case p.inFlow(a.key.from) && p.inCallOrObject(a, m):
		return true
	case isLower(v[0]) && some(v, isUpper) && isSecretWord(v) && p.followsComma(m): // password: dbPassword
		return true
	}
	isField := bytes.IndexByte(v, '.') > 0 // password: config.password
	return isField && (isSecretWord(v) || hasPrefix(v, "self.") || hasPrefix(v, "this."))
}

// inCallOrObject takes a key after a bracket or a comma. A program spaces those out, or has a round bracket open.
func (p *pass) inCallOrObject(a assignment, m margin) bool {
	before, spaced := p.at(a.key.from-1), a.value > a.key.to+1
	if before == ' ' || before != '[' && spaced {
		return true
	}
	line := p.beforeKey(a, m)
	return bytes.Count(line, []byte("(")) > bytes.Count(line, []byte(")"))
}

// followsComma reports whether the line before ends as one in a program's object does.
func (p *pass) followsComma(m margin) bool { return in(",{", p.lastBefore(m.line, isSpace)) }

// isIndented reports whether more stands before a key than the mark of a diff.
func (p *pass) isIndented(m margin) bool {
	return m.column > 1 || len(m.prefix) > 0 || p.at(m.line) == '\t'
}

// inSection reports whether only settings and comments stand between the line and a [section] above it.
func (p *pass) inSection(m margin) bool {
	const maxRows = 40
	rows := 0
	for r := range m.above(p.text) {
		line := r.of(p.text)
		if hasPrefix(line, "[") && hasSuffix(line, "]") && !hasByte(line, ',') {
			return true
		}
		_, isKey := p.keyAt(r.from)
		if rows > maxRows || !isKey && !in("#;", line[0]) {
			break
		}
		rows++
	}
	return false
}

// isLogLine reports whether a line begins with a time, or has a level near its start.
func isLogLine(line []byte) bool {
	line = bytes.TrimPrefix(atMost(line, 48), []byte("["))
	digits := run(line, isDigit)
	isTime := len(line) > 5 && digits >= 2 && digits < len(line) && in("-/:", line[digits])
	return isTime || containsOneOf(line, "INFO", "DEBUG", "WARN", "ERROR", "level=", "time=")
}

// fallbacks stand between the look-up of a variable and its default. The last opens a block of Ruby's.
var fallbacks = []string{" || ", " ?? ", " ?: ", " or ", ") { "}

// fallback masks the x in env.PASSWORD || "x" or getenv("PASSWORD") or "x", and reports whether it did.
func (p *pass) fallback(l label) bool {
	end := l.name.to + p.quoteAt(l.name.to)
	if in(")]", p.at(end)) && !p.has(end, ") {") {
		end++
	} else if end > l.name.to && p.at(end) != ')' { // one of two strings: "token" or "cookie"
		return false
	}
	if !in(" )", p.at(end)) {
		return false
	}
	for _, operator := range fallbacks {
		if at := end + len(operator); p.has(end, operator) && p.quoteAt(at) > 0 {
			word := p.shellWord(at)
			v := word.of(p.text)
			return p.quoteAt(word.to) > 0 && (isMadeUp(v) || isRareWord(v)) && p.mask(l, word, inSettings)
		}
	}
	return false
}
