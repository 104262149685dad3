package redact

import "bytes"

// This file reads a value that only blanks part from its label:
//
//	DB_PASSWORD      x              a row
//	CREATE USER a PASSWORD 'x'      a statement or a directive
//	the password is x               a sentence
//
// Most words after a label are no secret, so most of this file rules them out.

// fillers may stand between a label and its value.
var fillers = []string{"| ", boxBar + " ", "is: ", "is ", "set to ", "-> ", "REG_SZ ", "0 ", "7 "} // the digits are Cisco's encodings

// setters come before a variable's name and its value.
var setters = []string{"ENV ", "setx ", "set -x ", "set -gx ", "set -Ux ", "_param "}

// namedSetters come before the name of a setting or a header, and its value.
var namedSetters = []string{"config set ", "configure set ", "_header ", "-header ", "Header set "}

// spaced masks the word after a label.
func (p *pass) spaced(l label) {
	name := l.name.of(p.text)
	from := p.skipBlanks(l.name.to)
	if from == l.name.to {
		return
	}
	if value, ok := p.afterType(from); ok { // var password string = "x"
		p.assigned(assignment{label: l, key: l.name, separator: '=', padded: true, value: value})
		return
	}
	if p.at(from) == '{' && p.endsLine(from+1) && isInGroup(name, nil) { // tokens {
		p.nested(assignment{label: l, key: l.name, value: from})
		return
	}
	if p.at(from) == '"' && l.level >= likely { // #define PASSWORD "x"
		word := p.shellWord(from)
		isName := namesThing(name) && isObjectName(word.of(p.text))
		if p.endsStatement(word.to+len(`"`)) && !isName {
			p.mask(l, word, inCode)
		}
	}
	if p.followsSetter(l) { // ENV API_TOKEN x
		if word := p.shellWord(from); p.endsStatement(word.to+p.quoteAt(word.to)) && !isSecretWord(word.of(p.text)) {
			p.mask(l, word, inSettings)
			return
		}
	}
	if !p.mayHaveSpacedValue(l) {
		return
	}
	for _, filler := range fillers {
		if p.has(from, filler) {
			from = p.skipBlanks(from + len(filler))
		}
	}
	p.spacedWord(l, from)
}

// followsSetter reports whether a command or a directive sets the label, so that the next word is its value.
func (p *pass) followsSetter(l label) bool {
	if isShouted(l.name.of(p.text)) && endsInWord(p.text[:l.name.from], setters...) {
		return true
	}
	near := p.text[max(l.name.from-maxName, 0):l.name.from]
	scope := runBack(near, isVisible) // as in //host/:_authToken
	return l.level >= likely && endsInWord(near[:len(near)-scope], namedSetters...)
}

// mayHaveSpacedValue rules out the labels that are seldom followed by their value.
func (p *pass) mayHaveSpacedValue(l label) bool {
	name := l.name.of(p.text)
	if endsInWord(p.text[:l.name.from], "define ", "define\t") || isOneOf(name, "pass") {
		return false
	}
	if isShouted(name) {
		return true
	}
	// A name with a dash or a slash is more often that of a thing in a list, with its version or its age after it.
	endsDirective := l.level == certain && p.at(l.name.to) == ' ' && p.endsLine(p.shellWord(l.name.to+1).to)
	return l.level >= likely && (endsDirective || !hasByte(name, '-')) && p.at(l.name.from-1) != '/'
}

// spacedWord masks the word at from, if it can be the label's value.
func (p *pass) spacedWord(l label, from int) {
	word := p.shellWord(from)
	if p.at(word.to) == ';' && hasByte(word.of(p.text), '&') { // an HTML entity
		return
	}
	v := bytes.TrimRight(word.of(p.text), ".:)}")
	word.to = word.from + len(v)
	quoted := word.from > from
	if keyword(bytes.TrimSuffix(v, []byte("!"))) || hasPrefix(v, "0x") || !quoted && hasSyntax(v) {
		return
	}
	name, inRow := l.name.of(p.text), p.startsRow(l.name)
	switch {
	case l.level == certain && quoted && (!some(name, isLower) || generated(v)): // SQL
		p.mask(l, word, inSettings)
	case isIdentifier(v):
		if inRow && p.isPlainCell(l.name, word) || p.isDirective(l, word) {
			p.mask(l, word, inSettings)
		}
	case inRow:
		p.mask(l, word, inSettings)
	case l.level == certain, isShouted(name), isLongToken(v) && !namesThing(name):
		p.mask(l, word, inProse)
	}
}

// isShouted reports whether a name is written like DB_PASSWORD.
func isShouted(name []byte) bool { return !some(name, isLower) && bytes.IndexByte(name, '_') > 0 }

// hasSyntax reports whether a word is a piece of code or of a manual, such as f(x), <value> or [string].
func hasSyntax(v []byte) bool {
	return bytes.ContainsAny(v, "(<") || bytes.ContainsAny(v, "[{=") && !opaque(v)
}

func isLongToken(v []byte) bool { return len(v) >= 20 && every(v, inBase64) && !hasByte(v, '/') }

// startsRow reports whether a name is a variable's, with the gap of a table after it: a tab, several blanks or a bar.
// After a row's tag, any name counts.
func (p *pass) startsRow(name span) bool {
	if p.at(name.to) == '\t' && p.at(name.from-1) == '\t' {
		before := p.text[nearLineStart(p.text, name.from):name.from]
		if len(rowTag(before)) == len(before) {
			return true
		}
	}
	next := p.skipBlanks(name.to)
	return (p.at(name.to) == '\t' || next > name.to+1 || p.at(next) == '|' || p.has(next, boxBar)) && isShouted(name.of(p.text))
}

// isPlainCell reports whether a plain word is a whole cell, and no constant or field of a program.
func (p *pass) isPlainCell(name, word span) bool {
	v, endsCell := word.of(p.text), p.at(word.to) == '\t' || p.endsLine(word.to)
	if p.at(name.to) == '\t' {
		return endsCell && credible(string(v)) && !bytes.ContainsAny(v, "_.")
	}
	hasGap := p.has(word.to, "  ") || p.has(word.to, " |") || p.has(word.to, " "+boxBar)
	return (endsCell || hasGap) && isRareWord(v)
}

// isDirective reports whether a password's name and a plain word are all that their line says: "requirepass swordfish".
// The bare word "password" starts messages too, so it counts only under a line that names the user.
func (p *pass) isDirective(l label, word span) bool {
	adjacent := p.skipBlanks(l.name.to) == word.from
	if l.level < certain || !adjacent || !p.endsStatement(word.to) || !isRareWord(word.of(p.text)) {
		return false
	}
	m, ok := marginAt(p.text, l.name.from)
	if !ok || !m.leads() {
		return false
	}
	if !isOneOf(l.name.of(p.text), "password", "passwords", "passwd", "passphrase") {
		return true
	}
	for r := range m.above(p.text) {
		return isOneOf(p.text[r.from:skip(p.text, r.from, isVisible)], "user", "username", "login")
	}
	return false
}

func (p *pass) endsStatement(i int) bool { return i > len(p.text) || p.at(i) == ';' || p.endsLine(i) }

// namesThing reports whether a sentence would follow this word with a name, as in "secret web-tls-7d9f not found".
func namesThing(name []byte) bool {
	return len(name) <= len("secrets") && hasPrefixFold(name, "secret")
}

// leader starts a row of dots that leads from a name to its value.
const leader = "...."

// afterLeader masks the x in "password......x", and reports whether there are such dots.
func (p *pass) afterLeader(l label) bool {
	dots := p.skipBlanks(l.name.to)
	if !p.has(dots, leader) {
		return false
	}
	word := p.shellWord(skip(p.text, dots, func(c byte) bool { return in(". :", c) }))
	if generated(word.of(p.text)) { // and no step's result, such as "done"
		p.mask(l, word, inSettings)
	}
	return true
}

// isObjectName reports whether v can be what a secret is called, as web-tls-7d9f can.
func isObjectName(v []byte) bool {
	isRandom := opaque(v) && !hasByte(v, '-')
	return !isMadeUp(v) || !isRandom && every(v, inPath)
}
