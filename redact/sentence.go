package redact

import "bytes"

// This file finds a secret that stands further from its label, where only its own look can confirm it.

// announced masks the word after a sentence about a secret that ends in a colon.
func (p *pass) announced(l label) {
	line := p.text[l.name.to:indexFrom(p.text[:min(l.name.to+100, len(p.text))], l.name.to, '\n')]
	colon := bytes.Index(line, []byte(": "))
	if colon < 0 && bytes.HasSuffix(bytes.TrimSpace(line), []byte(":")) {
		colon = bytes.LastIndexByte(line, ':')
	}
	if colon < 0 || l.level < likely || namesThing(p.text[l.name.from:l.name.to]) || bytes.ContainsAny(line[:colon], `"={`) {
		return
	}
	// After other words, what follows the colon is the user, the request or the error.
	if words := bytes.Fields(line[:colon]); len(words) > 0 && in(" ", line[0]) && isOneOf(words[0], "for", "is", "to", "was", "generated") {
		l.level = possible
		p.standalone(l, l.name.to+colon+1, inProse)
	}
}

// standalone masks the word that comes next after i, if it is the last on its line.
func (p *pass) standalone(l label, i int, st style) {
	from := i + run(p.text[i:min(i+maxName, len(p.text))], isSpace)
	to := from + run(p.text[from:min(from+maxMargin, len(p.text))], func(c byte) bool { return c > ' ' })
	if v := p.text[from:to]; p.endsLine(to) && (st == inSettings || bytes.Count(v, []byte("-")) < 2) {
		p.mask(l, span{from, to}, st)
	}
}

// inPath masks the last part of a link such as /reset-password/TOKEN.
func (p *pass) inPath(l label) bool {
	if p.at(l.name.from-1) != '/' || p.at(l.name.to) != '/' {
		return false
	}
	part := span{l.name.to + 1, l.name.to + 1 + run(p.text[l.name.to+1:], inToken)}
	if l.level == certain && part.to-part.from >= 20 && !in("/.", p.at(part.to)) {
		p.mask(label{l.name, possible}, part, inProse)
	}
	return true
}

// cookies masks the long, random values in a header's list of cookies, and reports whether there is such a list.
func (p *pass) cookies(name span) bool {
	if !isOneOf(p.text[name.from:name.to], "cookie", "set-cookie") {
		return false
	}
	a, ok := p.readAssignment(name)
	at := a.value + run(p.text[a.value:], func(c byte) bool { return isQuote(c) || c == '[' })
	for listed := false; ; listed = true {
		at += run(p.text[at:], inDotted)
		if !ok || p.at(at) != '=' {
			return listed
		}
		value := span{at + 1, at + 1 + run(p.text[at+1:], inSetting)}
		if value.to-value.from >= 16 {
			p.mask(label{name, possible}, value, inProse)
		}
		if at = value.to; p.at(at) != ';' {
			return true
		}
		at = p.skipBlanks(at + 1)
	}
}
