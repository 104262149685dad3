package redact

import "bytes"

// This file reads a key and its separator, and picks the reader for the value:
//
//	password: "x"              quoted.go
//	password: x                bare.go
//	password: |                block.go
//	password: {value: x}       nested.go
//	<password>x</password>     element.go

// An assignment is a key, a separator and the start of a value.
type assignment struct {
	label
	key       span // with its quotes; the label's own name, or the "value" of a pair
	separator byte // ':', '=' or '>'
	padded    bool // a blank stands before the separator, or it is one that only programs have
	value     int
}

// assignment masks the value that is assigned to the key with this name, and reports whether there is a separator.
func (p *pass) assignment(l label, name span) bool {
	a, ok := p.readAssignment(name)
	if ok {
		a.label = l
		p.assigned(a)
	}
	return ok
}

// keyAt returns the name that starts at i, after any quote or "<", and whether a separator makes it a key.
func (p *pass) keyAt(i int) (name span, ok bool) {
	i += p.quoteAt(i)
	if p.at(i) == '<' {
		i++
	}
	name = span{i, skip(p.upTo(i+maxName), i, inDotted)}
	if name.len() == 0 {
		return name, false
	}
	_, ok = p.readAssignment(name)
	return name, ok
}

// readAssignment reads what follows a key's name, if that is a separator. The label is left to the caller.
func (p *pass) readAssignment(name span) (a assignment, ok bool) {
	if end, ok := p.tagEnd(name); ok {
		return assignment{key: span{name.from - 1, name.to}, separator: '>', value: end + 1}, true
	}
	a.key = p.withQuotes(name)
	keyEnd := skip(p.upTo(a.key.to+2), a.key.to, func(c byte) bool { return c == ']' || c == '*' }) // env["KEY"], **Key**
	at := p.skipBlanks(keyEnd)
	a.separator, a.padded, a.value = p.at(at), at > keyEnd, at+1

	switch next := p.at(at + 1); {
	case a.separator == '=' && next == '>', in(":?", a.separator) && next == '=': // =>, := and ?=
		a.separator, a.padded, a.value = '=', true, at+2
	case a.separator == '=' && next == '=':
		if a.padded || !isAlnum(p.at(at+2)) { // a comparison, and no value that starts with =
			return a, false
		}
	case a.separator == ':':
		if in(":/?", next) { // auth::login, vault://host, ${TOKEN:?}
			return a, false
		}
	case a.separator != '=':
		return a, false
	}

	// In "PASSWORD= command" the value is empty. Anywhere else it comes after the blanks.
	if a.padded || a.separator == ':' || p.quoteAt(p.skipBlanks(a.value)) > 0 {
		if p.at(name.from-1) == '*' && p.has(a.value, "**") { // Markdown's **Password:** x
			a.value += len("**")
		}
		a.value = p.skipBlanks(a.value)
	}
	return a, true
}

// withQuotes returns the key that a name ends, with any quotes. It may have several words, as "Admin password" has.
func (p *pass) withQuotes(name span) span {
	key := span{name.from, name.to + p.quoteAt(name.to)}
	quote := p.text[name.to:key.to]
	if len(quote) == 0 {
		return key
	}
	near := max(name.from-maxName, 0)
	if before := p.text[near:name.from]; bytes.HasSuffix(before, quote) { // as a rule, and sooner seen
		key.from -= len(quote)
	} else if open := bytes.LastIndex(before, quote); open >= 0 {
		key.from = near + open
	}
	return key
}

// assigned masks an assignment's value, in whichever way it is written.
func (p *pass) assigned(a assignment) {
	if value, ok := p.afterType(a.value); ok && a.separator == ':' {
		a.value, a.padded = value, true
	}
	if p.has(a.key.to, ":-$") { // in ${PASSWORD:-$OTHER} the default is another variable
		return
	}
	a.value += p.wrapperAt(a.value)
	if credential, ok := p.headerValue(a); ok {
		p.spans = append(p.spans, credential)
		p.learn(credential.of(p.text))
		return
	}
	switch {
	case a.separator == '>':
		p.element(a.label, a.value, inSettings)
	case p.quoteAt(a.value) > 0:
		p.quoted(a)
	case p.endsLine(a.value), p.opensObject(a), p.opensList(a.value):
		p.nested(a)
	case a.separator == ':' && p.opensBlock(a.value):
		p.block(a, "")
	case p.has(a.value, "<<"):
		p.heredoc(a)
	default:
		p.bare(a)
	}
}

// headerValue returns the credential of a header that is given as a pair: {name: Authorization, value: Bearer x}.
func (p *pass) headerValue(a assignment) (span, bool) {
	if a.key.from == a.name.from || !endsInWord(a.name.of(p.text), "authorization") {
		return span{}, false
	}
	return authorization(p.text, a.value+p.quoteAt(a.value))
}

// opensObject reports whether the value is an object. It is none in token={x}, or in a template's token: {{ x }}.
func (p *pass) opensObject(a assignment) bool {
	if p.at(a.value) != '{' {
		return false
	}
	inJSON, spaced := p.at(a.key.to-1) == '"', a.value > a.key.to+1
	return inJSON || spaced && p.at(a.value+1) != '{'
}

// opensList reports whether a list of strings or of lines starts at i. A placeholder such as [hidden] is none.
func (p *pass) opensList(i int) bool {
	return p.at(i) == '[' && (p.endsLine(i+1) || p.quoteAt(p.skipBlanks(i+1)) > 0)
}

// afterType returns where the literal starts in a declaration such as `password: string = "x"`, if a type is at i.
func (p *pass) afterType(i int) (value int, ok bool) {
	inType := func(c byte) bool { return isLetter(c) || in("&'[]<>?* ", c) }
	equals := skip(p.upTo(i+32), i, inType)
	if equals == i || p.at(equals-1) != ' ' || p.at(equals) != '=' {
		return 0, false
	}
	value = p.skipBlanks(equals + 1)
	return value, p.quoteAt(value+p.wrapperAt(value)) > 0
}

// wrappers stand between a separator and the quote of a literal, in dumps and in programs.
var wrappers = []string{"b", "u", "r", "SecretStr(", "String(", "Some(", "[]byte(", "sensitive(", "<<"}

// sizedWrappers go on with the string's length: string(7) "hunter2".
var sizedWrappers = []string{"string(", "(string) (len="}

// wrapperAt returns the length of the wrapper at i, or 0.
func (p *pass) wrapperAt(i int) int {
	if isQuote(p.at(i)) { // as a rule
		return 0
	}
	start := i
	if p.at(i-1) == '>' { // var_dump puts the value on the line after the key
		start = p.nextContent(i)
	}
	for _, w := range sizedWrappers {
		if p.has(start, w) {
			return skip(p.text, start+len(w), func(c byte) bool { return isDigit(c) || in(") ", c) }) - i
		}
	}
	if !isLetter(p.at(i)) && !in("[<", p.at(i)) {
		return 0
	}
	for _, w := range wrappers {
		if p.has(i, w) && p.quoteAt(i+len(w)) > 0 {
			return len(w)
		}
	}
	return 0
}
