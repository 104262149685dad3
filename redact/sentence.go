package redact

import "bytes"

// This file finds a secret that stands further from its label, where only its own look can confirm it.

// announced masks the word after a sentence that ends in a colon: "The password for root is: x".
func (p *pass) announced(l label) {
	if l.level < likely || namesThing(l.name.of(p.text)) {
		return
	}
	rest := firstLine(atMost(p.text[l.name.to:], 100))
	colon := bytes.Index(rest, []byte(": "))
	if colon < 0 && hasSuffix(bytes.TrimSpace(rest), ":") { // the value is on the next line
		colon = bytes.LastIndexByte(rest, ':')
	}
	if colon < 0 || !leadsToValue(rest[:colon]) {
		return
	}
	pointsAhead := endsInWord(p.text[:l.name.from], "following ")
	if l.level < certain || !namesOwner(rest[:colon]) && !pointsAhead {
		l.level = possible
	}
	p.standalone(l, l.name.to+colon+1, inProse)
}

// numbered masks the x in "Unseal Key 1: x", and reports whether the label has such a number.
func (p *pass) numbered(l label) bool {
	if p.at(l.name.to) != ' ' {
		return false
	}
	colon := skip(p.upTo(l.name.to+len(" 99")), l.name.to+1, isDigit)
	if colon == l.name.to+1 || !p.has(colon, ": ") {
		return false
	}
	p.standalone(l, colon+1, inProse)
	return true
}

// namesOwner reports whether the words before a colon have said whose password it is, so that no name is left to follow.
func namesOwner(between []byte) bool {
	leavesOpen := endsInWord(between, " for", " to", "user", "name", "account", "role", " host", "email", " id")
	return contains(between, " for ") && !leavesOpen && !containsOneOf(between, "fail", " not ", "invalid", "expired")
}

// rejected masks the x in `invalid value "x" for flag -token` and in `invalid argument "x" for "--token" flag`.
func (p *pass) rejected(l label) {
	if p.at(l.name.from) != '-' {
		return
	}
	before := bytes.TrimSuffix(p.text[:skipBack(p.text, l.name.from, isQuote)], []byte("flag "))
	before, ok := bytes.CutSuffix(before, []byte(" for "))
	end := skipBack(before, len(before), isQuote)
	start := skipBack(before, end, inPlainWord)
	if ok && end < len(before) && endsInWord(before[:skipBack(before, start, isQuote)], "value ", "argument ") {
		p.mask(l, span{start, end}, inCode)
	}
}

// leadsToValue takes the words between a label and a colon. After most, what follows is the user, the request or the error.
func leadsToValue(between []byte) bool {
	if !hasPrefix(between, " ") || bytes.ContainsAny(between, `"={`) {
		return false
	}
	words := bytes.Fields(between)
	return len(words) > 0 && isOneOf(words[0], "for", "is", "to", "was", "generated")
}

// standalone masks the word that comes next after i, if it is the last on its line.
func (p *pass) standalone(l label, i int, st style) {
	from := p.nextContent(i)
	word := span{from, skip(p.upTo(from+maxMargin), from, isVisible)}
	isName := st != inSettings && bytes.Count(word.of(p.text), []byte("-")) >= 2 // such as a pod's, or a UUID
	if p.endsLine(word.to) && !isName {
		p.mask(l, word, st)
	}
}

// link masks the last part of a path such as /reset-password/TOKEN, and reports whether the label is in a path.
func (p *pass) link(l label) bool {
	if p.at(l.name.from-1) != '/' || p.at(l.name.to) != '/' {
		return false
	}
	from := l.name.to + 1
	part := span{from, skip(p.text, from, inToken)}
	if l.level == certain && part.len() >= 20 && !in("/.", p.at(part.to)) {
		p.mask(label{l.name, possible}, part, inProse)
	}
	return true
}

// cookies masks a session's value and the long, random ones in "Cookie: a=x; b=y", and reports whether there is such a list.
func (p *pass) cookies(name span) (listed bool) {
	if !isOneOf(name.of(p.text), "cookie", "set-cookie") {
		return false
	}
	a, ok := p.readAssignment(name)
	if !ok {
		return false
	}
	at := skip(p.text, a.value, func(c byte) bool { return isQuote(c) || c == '[' })
	for {
		equals := skip(p.text, at, inDotted)
		if p.at(equals) != '=' {
			return listed
		}
		listed = true
		value := span{equals + 1, skip(p.text, equals+1, inSetting)}
		if isSessionCookie(p.text[at:equals]) && generated(value.of(p.text)) {
			p.mask(label{name, likely}, value, inCode)
		} else if value.len() >= 16 {
			p.mask(label{name, possible}, value, inProse)
		}
		if p.at(value.to) != ';' {
			return true
		}
		at = p.skipBlanks(value.to + 1)
	}
}

func isSessionCookie(name []byte) bool {
	return endsInWord(name, "session", "sessionid", "session_id", "sessid", "sid")
}
