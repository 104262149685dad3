package redact

import "bytes"

// This file reads what stands under a label: its "value" or "default", a list's items, and the values of a
// group such as "secrets". Other keys there say something about the secret, or have labels of their own.
//
//	password:
//	  description: stays
//	  default: x

// nested masks what stands under an assignment's key.
func (p *pass) nested(a assignment) {
	inBrackets := in("{[", p.at(a.value))
	if inBrackets && !p.endsLine(a.value+1) {
		p.nestedInFlow(a)
		return
	}
	m, ok := marginAt(p.text, p.phraseStart(a))
	if !ok || !m.leads() && a.level < certain {
		return
	}
	if p.described(a, m) {
		return
	}
	column, rows := 0, 0 // the first row sets the column of the children
	for r := range m.below(p.text, a.value) {
		rows++
		if rows == 1 {
			column = r.column
		}
		if r.column < column || r.column <= m.column || rows > 4*maxSiblings {
			break
		}
		if r.column > column || in("#{}[]", p.at(r.from)) {
			continue
		}
		if name, isKey := p.keyAt(r.from); isKey {
			p.child(a.label, name)
		} else if r.item || inBrackets || rows == 1 && a.separator == ':' { // YAML may put a value on the next line
			p.item(a.label, r.span)
		}
	}
}

// nestedInFlow is nested for {"value": "x"} and ["x", "y"].
func (p *pass) nestedInFlow(a assignment) {
	if p.at(a.value) == '{' {
		for name := range p.flowKeys(a.value + 1) {
			p.child(a.label, name)
		}
		return
	}
	for at := p.skipBlanks(a.value + 1); p.quoteAt(at) > 0; {
		_, end, _ := p.stringAt(at)
		p.item(a.label, span{at, end})
		if p.at(end) != ',' {
			return
		}
		at = p.skipBlanks(end + 1)
	}
}

// child masks the value of a key under a label. It goes no deeper.
func (p *pass) child(l label, name span) {
	a, _ := p.readAssignment(name)
	if p.endsLine(a.value) || in("{[", p.at(a.value)) {
		return
	}
	if p.holdsValue(l, a, name) || isInGroup(l.name.of(p.text), name.of(p.text)) {
		a.label = l
		if isOneOf(l.name.of(p.text), "tokens") && p.quoteAt(a.value) > 0 { // one with a name of its own is no count
			a.level = likely
		}
		if p.isOwnKey(l, a, name) {
			a.level = likely
		}
		p.assigned(a)
	}
}

// holdsValue reports whether a key under a label has the label's own value. So has the result of a resource, and a JWT's key.
func (p *pass) holdsValue(l label, a assignment, name span) bool {
	return p.isValueKey(name) || a.padded && isOneOf(name.of(p.text), "result") || p.isOwnKey(l, a, name) || p.isOwnLogin(l, a, name)
}

// isOwnLogin reports whether "users" under a label such as basicAuth has a password too, as in ann:x.
func (p *pass) isOwnLogin(l label, a assignment, name span) bool {
	namesUser := isOneOf(name.of(p.text), "user", "users", "login")
	return namesUser && endsInWord(l.name.of(p.text), "auth") && isLogin(p.shellWord(a.value).of(p.text))
}

// isOwnKey reports whether "key" under a label is key material, and not the name of an entry in a Secret.
func (p *pass) isOwnKey(l label, a assignment, name span) bool {
	if !isOneOf(name.of(p.text), "key") || !endsInWord(l.name.of(p.text), "jwt", "encryption") {
		return false
	}
	return isMadeUp(p.shellWord(a.value).of(p.text))
}

// isInGroup reports whether a key names one of several secrets, as "stripe" does under "secrets".
func isInGroup(parent, key []byte) bool {
	isGroup := endsInWord(parent, "secrets", "passwords", "tokens", "keys", "credentials", "secureJsonData")
	return isGroup && string(key) != "key" && !pointerName(string(key))
}

// item masks a value that has no key of its own under a label.
func (p *pass) item(l label, place span) {
	if p.quoteAt(place.from) > 0 {
		place, _, _ = p.stringAt(place.from)
	} else if v := place.of(p.text); bytes.ContainsAny(v, "( ") || in(",;", v[len(v)-1]) { // prose or code
		return
	}
	v, name := place.of(p.text), l.name.of(p.text)
	switch {
	case isOneOf(name, "tokens") && len(v) < 16: // a parser's
	case l.level == certain && !isSecretWord(v):
		p.mask(l, place, inCode)
	default:
		p.maskListed(l, place)
	}
}

// maskListed masks a string that only stands beside its label in a list. That takes a name of several words, or a random value.
func (p *pass) maskListed(l label, place span) {
	name := l.name.of(p.text)
	if l.level == likely && isMadeUp(place.of(p.text)) && !isOneOf(name, "token", "secret") && !endsInWord(name, "s") {
		p.mask(l, place, inCode)
	} else {
		p.mask(l, place, inProse)
	}
}
