package redact

import (
	"bytes"
	"slices"
)

// This file reads values that have no quotes. Settings, dumps and programs all write "password = x", and in
// a program x is no secret but a variable, so it takes the look of the value and of its line to tell.

// bare masks a value without quotes.
func (p *pass) bare(a assignment) {
	m, known := marginAt(p.text, p.phraseStart(a))
	leads := known && m.leads()
	tight := a.separator == ':' && a.value == a.key.to+1 && p.quoteAt(a.key.from) == 0
	if tight && !p.inDump(a, m) {
		return
	}
	word := p.wordAt(a)
	v := p.text[word.from:word.to]
	if len(v) == 0 || hasPrefix(v, "{{") || hasPrefix(v, "${") && v[len(v)-1] != '}' || p.isExpression(a, word, m) || isSample(v, m) {
		return
	}
	if p.at(a.key.to-1) == '"' && p.at(a.key.from) == '"' && a.separator == ':' && in("-0123456789", v[0]) && countBytes(v, isDigit) < len(v) && bytes.IndexFunc(v, isNotNumeric) < 0 {
		return // no mask could stand for this JSON number
	}
	switch {
	case leads && !tight && !p.startsList(word.to):
		p.restOfLine(a, word, m)
	case a.separator == '=' || tight || p.inFlow(a.key.from):
		p.mask(a.label, word, inSettings)
	case a.level == certain && p.endsLine(word.to) && !smallWord(v) && !isSecretWord(v) && !bytes.HasSuffix(v, []byte("ed")):
		p.mask(a.label, word, inSettings) // "Admin password: x"
	default:
		p.mask(a.label, span{word.from, word.to - runBack(v, func(c byte) bool { return c == '.' })}, inProse)
	}
}

// isSample reports whether v is a comment's example of a secret, such as mypassword.
func isSample(v []byte, m margin) bool {
	inComment := hasPrefix(bytes.TrimLeft(m.prefix, " \t+-"), "#")
	return inComment && !generated(v) && (SecretName(string(v)) || endsInWord(v, "pass"))
}

func isNotNumeric(r rune) bool { return r > 0x7f || !in("0123456789.eE+-", byte(r)) }

// phraseStart returns where a key starts if it has a domain before it, or is several words with capitals as in "Client Secret".
func (p *pass) phraseStart(a assignment) int {
	from := a.key.from
	for range 4 {
		word := runBack(p.text[:max(from-1, 0)], inDotted)
		if before := p.at(from - 1); word == 0 || before != '/' && (before != ' ' || !isUpper(p.at(from)) || !isUpper(p.at(from-1-word)) || a.separator != ':') {
			break
		}
		from -= 1 + word
	}
	return from
}

// inFlow reports whether the key at i follows a bracket or a comma.
func (p *pass) inFlow(i int) bool { return in("{[(,", p.at(i-1-runBack(p.text[:i], isBlank))) }

// inDump reports whether key:value, with no blank, is a field as Go prints it, and not a part of an address or an image's name.
func (p *pass) inDump(a assignment, m margin) bool {
	before := p.at(a.key.from - 1)
	if before == ':' || before == '/' && !bytes.Contains(m.prefix, []byte("map[")) {
		return false
	}
	return before == '{' && !hasPrefix(p.text[a.value:], "0") || bytes.ContainsAny(p.text[max(m.line, a.key.from-maxMargin):a.key.from], "{[") && in("[ /,", before) ||
		a.level == certain && !isDigit(p.at(a.value))
}

// wordAt returns the value's first word, without what closes or continues the list that it stands in.
func (p *pass) wordAt(a assignment) span {
	text, before := p.text, p.at(a.key.from-1)
	to, depth := a.value, 0
	for ; to < len(text); to++ {
		switch c := text[to]; {
		case isAlnum(c):
		case c == ' ' && before == ';' && bytes.IndexByte(text[to:min(p.lineEnd(to), to+maxName)], ';') > 0 && !p.startsSetting(to): // a connection string
		case c <= ' ', c == before && in("'`", c), in("\"'`", c) && !isAlnum(p.at(to+1)), c == '<' && p.at(to+1) == '/':
			return span{a.value, to}
		case c == '\\' && (p.at(to+1) == '"' || p.at(to+1) == 'n' && p.at(a.key.from-2) == '\\'):
			return span{a.value, to}
		case in("([{", c):
			depth++
		case in(")]}", c):
			if depth--; depth < 0 && !isAlnum(p.at(to+1)) {
				return span{a.value, to}
			}
		case in(",;&", c) && depth <= 0 && (p.at(to+1) <= ' ' || in("\"'\\", p.at(to+1)) || p.startsSetting(to)):
			return span{a.value, to}
		}
	}
	return span{a.value, to}
}

// startsSetting reports whether the sign or blank at i leads on to another name=value.
func (p *pass) startsSetting(i int) bool {
	from := p.skipBlanks(i + 1)
	name := run(p.text[from:min(from+maxName, len(p.text))], func(c byte) bool { return inDotted(c) || c == '/' })
	next := p.at(from + name + 1)
	return name > 0 && (p.at(from+name) == '=' && next != '=' && next > ' ' || p.at(from+name) == ':' && next == ' ')
}

// startsList reports whether the line goes on at i with further settings, or as a command.
func (p *pass) startsList(i int) bool {
	if p.endsLine(i) {
		return false
	}
	rest := p.text[i:min(indexFrom(p.text, i, '\n'), i+maxMargin)]
	isCommand := slices.ContainsFunc([]string{" -", " ./", " /", " &&", " \\", " |"}, func(sign string) bool { return bytes.Contains(rest, []byte(sign)) })
	return p.startsSetting(i) || isCommand || in(",;", p.at(i)) && p.endsLine(i+1)
}

// restOfLine masks a value that takes the rest of its line, and the lines that continue it.
func (p *pass) restOfLine(a assignment, word span, m margin) {
	whole := span{word.from, p.lineEnd(word.from)}
	if comment := bytes.Index(p.text[whole.from:whole.to], []byte(" #")); comment >= 0 {
		whole.to = whole.from + comment - runBack(p.text[:whole.from+comment], isBlank)
	}
	v := p.text[whole.from:whole.to]
	if hasPrefix(v, "<") && bytes.Contains(v, []byte(">  ")) || hasPrefix(p.text[a.key.from:], "passwd:") && isOneOf(p.text[word.from:word.to], "files", "compat") {
		return // a placeholder with a remark after it, or where the system looks up its users
	}
	if whole.to > word.to+1 && (a.level < certain || describes(a.name.of(p.text), v) || standsIn(p.text[word.from:word.to])) {
		if !standsIn(v) {
			p.mask(a.label, word, inProse)
		}
		return
	}
	if !p.mask(a.label, whole, inSettings) {
		return
	}
	if whole.to > word.to && generated(p.text[word.from:word.to]) { // the rest may be a command
		p.learn(p.text[word.from:word.to])
	}
	for r := range m.below(p.text, whole.to) {
		_, isKey := p.keyAt(r.from)
		aligned := r.column == m.column+word.from-a.key.from
		if r.column < m.column+2 || isKey && !aligned || a.separator != ':' || r.item {
			break
		}
		p.spans = append(p.spans, r.span)
	}
}

// isExpression reports whether an assignment is a statement or an argument in a program.
func (p *pass) isExpression(a assignment, word span, m margin) bool {
	v, next := p.text[word.from:word.to], p.at(word.to)
	shouted := countBytes(p.text[a.key.from:a.key.to], isLower) == 0
	if shouted && !a.padded && a.separator == '=' && !p.inFlow(a.key.from) || p.at(a.key.from) == '-' { // a variable of the environment, or an option
		return false
	}
	if callee := run(v, func(c byte) bool { return inWord(c) || in(".&*!:<>-", c) }); callee < len(v) && in("([{", v[callee]) {
		closed := in(")]}", v[len(v)-1]) || bytes.Count(v, []byte{v[callee]}) > 0 && (callee == len(v)-1 || next != '\n' && next != '\r')
		return callee == 0 && (a.padded || closed) || closed && (!looksRandom(v[:callee]) || isIdentifier(v[:callee])) || isIdentifier(v[:callee]) && a.padded
	}
	after := p.skipBlanks(word.to)
	operator := after > word.to && (in("=+*/%|&<>?{", p.at(after)) || hasPrefix(p.text[after:], "if ") || hasPrefix(p.text[after:], "or "))
	if !isIdentifier(v) && !hasPrefix(bytes.TrimPrefix(v, []byte("-")), "0x") && (run(v, isDigit) < len(v) || !a.padded) && !bytes.Contains(v, []byte("->")) && !bytes.Contains(v, []byte("::")) {
		return a.padded && (operator || next == ';' || a.level < certain && !opaque(v) && p.isIndented(m) && !p.inSection(m))
	}
	switch {
	case a.padded:
		return operator || !p.endsLine(word.to) || !p.inSection(m) && (p.isIndented(m) || !p.isPlainWord(a, v))
	case isLogLine(p.text[m.line:]):
		return false
	}
	dotted := bytes.IndexByte(v, '.') > 0
	return operator || in(",);", next) && !p.startsSetting(word.to) || p.inFlow(a.key.from) && p.at(a.key.from-1) != '[' && a.value > a.key.to+1 ||
		p.inCall(a, m) || isLower(v[0]) && countBytes(v, isUpper) > 0 && isSecretWord(v) && p.followsComma(m) || dotted && (isSecretWord(v) || hasPrefix(v, "self.") || hasPrefix(v, "this."))
}

// followsComma reports whether the line before ends as one in a program's object does.
func (p *pass) followsComma(m margin) bool {
	return in(",{", p.at(m.line-1-runBack(p.text[:m.line], isSpace)))
}

// isIndented reports whether more stands before a key than the mark of a diff.
func (p *pass) isIndented(m margin) bool {
	return m.column > 1 || len(m.prefix) > 0 || p.at(m.line) == '\t'
}

// inCall reports whether the key is an argument after a round bracket that is still open.
func (p *pass) inCall(a assignment, m margin) bool {
	before := p.text[max(m.line, a.key.from-maxMargin):a.key.from]
	return p.inFlow(a.key.from) && (bytes.Count(before, []byte("(")) > bytes.Count(before, []byte(")")) || p.at(a.key.from-1) == ' ')
}

// isPlainWord reports whether "password = word" at the start of a line is more likely a setting than a program's statement.
func (p *pass) isPlainWord(a assignment, v []byte) bool {
	return a.level == certain && run(v, isLetter) == len(v) && countBytes(v, isUpper) <= 1 && !isSecretWord(v)
}

// inSection reports whether only settings stand between the line and a [section] above it.
func (p *pass) inSection(m margin) bool {
	rows := 0
	for r := range m.above(p.text) {
		line := p.text[r.from:r.to]
		if line[0] == '[' && line[len(line)-1] == ']' && bytes.IndexByte(line, ',') < 0 {
			return true
		}
		if _, isKey := p.keyAt(r.from); rows > 40 || !isKey && !in("#;", line[0]) {
			break
		}
		rows++
	}
	return false
}

// isLogLine reports whether a line begins with a time or a level.
func isLogLine(line []byte) bool {
	line = bytes.TrimPrefix(line[:min(len(line), 48)], []byte("["))
	isTime := len(line) > 5 && run(line, isDigit) >= 2 && in("-/:", line[min(run(line, isDigit), len(line)-1)])
	return isTime || slices.ContainsFunc([]string{"INFO", "DEBUG", "WARN", "ERROR", "level=", "time="}, func(level string) bool {
		return bytes.Contains(line, []byte(level))
	})
}
