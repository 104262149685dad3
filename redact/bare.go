package redact

import (
	"bytes"
)

// This file reads values that have no quotes. Nothing marks where such a value ends,
// so it is a word or the rest of the line, by what stands around it.

// bare masks a value without quotes.
func (p *pass) bare(a assignment) {
	m, hasMargin := marginAt(p.text, p.phraseStart(a))
	tight := a.separator == ':' && a.value == a.key.to+1 && p.quoteAt(a.key.from) == 0 // key:value
	if tight && !p.inDump(a, m) {
		return
	}
	if value, ok := p.inBrackets(a); ok {
		p.mask(a.label, value, inSettings)
		return
	}
	word := p.wordAt(a)
	p.afterSlash(a, word)
	v := word.of(p.text)
	if len(v) == 0 || startsTemplate(v) || p.isExpression(a, word, m) || isSample(v, m) || p.isOddNumber(a, v) {
		return
	}
	switch {
	case hasMargin && m.leads() && !tight && !p.startsList(word.to): // password: x y z
		p.restOfLine(a, word, m)
	case in("?&", p.at(a.key.from-1)) && isOneOf(a.key.of(p.text), "auth") && isMadeUp(v): // in a query
		p.mask(label{a.name, likely}, word, inSettings)
	case a.separator == '=' || tight || p.inFlow(a.key.from): // user=ann password=x
		p.mask(a.label, word, inSettings)
	case a.level == certain && p.endsLine(word.to) && !endsMessage(v): // Admin password: x
		p.mask(a.label, word, inSettings)
	default: // He sent the token: x.
		word.to -= runBack(v, isDot)
		p.mask(a.label, word, inProse)
	}
}

// afterSlash masks the x in "credentials: ann / x".
func (p *pass) afterSlash(a assignment, user span) {
	const slash = " / "
	if p.has(user.to, slash) && endsInWord(a.name.of(p.text), "credentials", "creds") {
		p.maskPassword(p.shellWord(user.to+len(slash)), inCode)
	}
}

// inBrackets returns the value if its format has put brackets around it. Around a placeholder they do not count.
func (p *pass) inBrackets(a assignment) (span, bool) {
	var open, shut string
	switch attached := a.value == a.key.to+1; {
	case attached && p.has(a.value, "["): // map[Token:[x]]
		open, shut = "[", "]"
	case p.at(a.key.from-1) == ';' && p.has(a.value, "{"): // ODBC's ;PWD={x}
		open, shut = "{", "}"
	case p.has(a.value, "`") && (a.level == certain || isShouted(a.name.of(p.text))):
		open, shut = "`", "`"
	case p.has(a.value, "Some("):
		open, shut = "Some(", ")"
	case p.has(a.value, "rejected value ["): // Spring's
		open, shut = "rejected value [", "]"
	default:
		return span{}, false
	}
	from := a.value + len(open)
	value := span{from, skip(p.text, from, func(c byte) bool { return inPlainWord(c) && c != shut[0] })}
	v := value.of(p.text)
	return value, p.has(value.to, shut) && isMadeUp(v) && !isSecretWord(v) && !bytes.ContainsAny(v, "([,")
}

// startsTemplate reports whether v is the first word of {{ a }} or ${a + b}.
func startsTemplate(v []byte) bool {
	return hasPrefix(v, "{{") || hasPrefix(v, "${") && !hasSuffix(v, "}")
}

// isSample reports whether v is a comment's example of a secret, such as mypassword.
func isSample(v []byte, m margin) bool {
	inComment := hasPrefix(bytes.TrimLeft(m.prefix, " \t+-"), "#")
	return inComment && !generated(v) && (SecretName(string(v)) || endsInWord(v, "pass"))
}

// isOddNumber reports whether v is a number in JSON that is more than digits, such as -1.5e3.
// Its mask would get no quotes, and so would leave the JSON invalid.
func (p *pass) isOddNumber(a assignment, v []byte) bool {
	inJSON := a.separator == ':' && p.at(a.key.from) == '"' && p.at(a.key.to-1) == '"'
	if !inJSON || v[0] != '-' && !isDigit(v[0]) {
		return false
	}
	return !every(v, isDigit) && every(v, func(c byte) bool { return isDigit(c) || in(".eE+-", c) })
}

// endsMessage reports whether v is a word with which a message would end, as in "Admin password: changed".
func endsMessage(v []byte) bool { return smallWord(v) || isSecretWord(v) || hasSuffix(v, "ed") }

// phraseStart returns where a key starts if it has several parts: "example.com/token" or "Client Secret".
func (p *pass) phraseStart(a assignment) int {
	from := a.key.from
	for range 4 {
		gap := max(from-1, 0)
		start := skipBack(p.text, gap, inDotted)
		if start == gap {
			break
		}
		inTitle := p.at(gap) == ' ' && a.separator == ':' && isUpper(p.at(start)) && isUpper(p.at(from))
		if !inTitle && p.at(gap) != '/' {
			break
		}
		from = start
	}
	return from
}

// inFlow reports whether the key at i follows a bracket or a comma.
func (p *pass) inFlow(i int) bool { return in("{[(,", p.lastBefore(i, isBlank)) }

// beforeKey returns what stands before a key on its line, or the last of it.
func (p *pass) beforeKey(a assignment, m margin) []byte {
	return p.text[max(m.line, a.key.from-maxMargin):a.key.from]
}

// inDump reports whether key:value is a field as Go prints it, as in {User:ann Token:x}.
// It may instead be a part of an address or of an image's name, as in registry/auth:1.2.
func (p *pass) inDump(a assignment, m margin) bool {
	switch before := p.at(a.key.from - 1); {
	case before == '/' && p.at(a.key.from-2) == ' ': // an option on Windows
		return a.level >= likely
	case before == ':', before == '/' && !contains(m.prefix, "map["):
		return false
	case before == '{' && p.at(a.value) != '0': // a zero starts a pointer
		return true
	case in("[ /,", before) && bytes.ContainsAny(p.beforeKey(a, m), "{["):
		return true
	}
	return a.level == certain && !isDigit(p.at(a.value))
}

// wordAt returns the value's first word, without what closes or continues the string or list that it stands in.
func (p *pass) wordAt(a assignment) span {
	to, depth := a.value, 0 // of the brackets that the word itself has opened
	for ; to < len(p.text); to++ {
		c := p.text[to]
		if isAlnum(c) {
			continue
		}
		if in("([{", c) {
			depth++
		} else if in(")]}", c) {
			depth--
		}
		if p.endsWord(a.key.from, to, depth) {
			break
		}
	}
	return span{a.value, to}
}

// endsWord reports whether the sign at i ends a bare value whose key starts at key. Passwords have signs
// too, as in p@ss(w0rd),a;b. So most end it only if what follows them fits.
func (p *pass) endsWord(key, i, depth int) bool {
	c, next, beforeKey := p.text[i], p.at(i+1), p.at(key-1)
	switch c {
	case ' ':
		return beforeKey != ';' || !p.inConnectionString(i)
	case '"':
		return !isAlnum(next)
	case '\'', '`':
		return c == beforeKey || !isAlnum(next)
	case '<': // a closing tag
		return next == '/'
	case '\\': // an escaped quote, or a \n if the key follows an escape too
		return next == '"' || next == 'n' && p.at(key-2) == '\\'
	case ')', ']', '}':
		return depth < 0 && !isAlnum(next)
	case ',', ';', '&':
		return depth <= 0 && (!isVisible(next) || isQuote(next) || p.startsSetting(i))
	}
	return !isVisible(c)
}

// inConnectionString reports whether the blank at i is inside a value, as in Uid=a;Pwd=two words;Db=b.
func (p *pass) inConnectionString(i int) bool {
	rest := p.text[i:min(p.lineEnd(i), i+maxName)]
	return hasByte(rest, ';') && !p.startsSetting(i)
}

// startsSetting reports whether the sign or blank at i leads on to another name=value or name: value.
func (p *pass) startsSetting(i int) bool {
	from := p.skipBlanks(i + 1)
	end := skip(p.upTo(from+maxName), from, inPath)
	if end == from {
		return false
	}
	separator, next := p.at(end), p.at(end+1)
	return separator == '=' && next != '=' && isVisible(next) || separator == ':' && next == ' '
}

// startsList reports whether the line goes on at i with further settings, or as a command: PASSWORD=x ./run --now.
func (p *pass) startsList(i int) bool {
	if p.endsLine(i) {
		return false
	}
	if p.startsSetting(i) || in(",;", p.at(i)) && p.endsLine(i+1) {
		return true
	}
	rest := firstLine(atMost(p.text[i:], maxMargin))
	return containsOneOf(rest, " -", " ./", " /", " &&", ` \`, " |")
}

// restOfLine masks a value that takes the rest of its line. word is its first.
func (p *pass) restOfLine(a assignment, word span, m margin) {
	whole := span{word.from, p.lineEnd(word.from)}
	if comment := bytes.Index(whole.of(p.text), []byte(" #")); comment >= 0 {
		whole.to = skipBack(p.text, whole.from+comment, isBlank)
	}
	v, first := whole.of(p.text), word.of(p.text)
	if hasPrefix(v, "<") && contains(v, ">  ") { // a placeholder with a remark after it
		return
	}
	if p.has(a.key.from, "passwd:") && isOneOf(first, "files", "compat") { // nsswitch.conf
		return
	}
	// Several words are one value only under a sure name. Otherwise the first may still be a secret.
	severalWords := whole.to > word.to+1
	if severalWords && (a.level < certain || describes(a.name.of(p.text), v) || standsIn(first)) {
		if !standsIn(v) {
			p.mask(a.label, word, inProse)
		}
		return
	}
	wasSecret := p.mask(a.label, whole, inSettings)
	if !wasSecret {
		return
	}
	if whole.to > word.to && generated(first) { // the rest may be a command
		p.learn(first)
	}
	if a.separator == ':' {
		p.continuation(a, whole, m)
	}
}

// continuation masks the indented lines over which a value goes on. One that
// looks like a key counts only if it is aligned under the value's start.
func (p *pass) continuation(a assignment, value span, m margin) {
	valueColumn := m.column + value.from - a.key.from
	for r := range m.below(p.text, value.to) {
		if r.column < m.column+2 || r.item {
			return
		}
		if _, isKey := p.keyAt(r.from); isKey && r.column != valueColumn {
			return
		}
		p.spans = append(p.spans, r.span)
	}
}
