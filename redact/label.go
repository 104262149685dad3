package redact

import (
	"bytes"
	"slices"
)

// A label is a secret-looking name in a text. This file finds labels, and says which form each stands in:
//
//	assignment.go  password: x    PASSWORD=x    "password": "x"
//	pair.go        name: PASSWORD beside value: x, and what is nested under a label
//	option.go      --password x    mysql -px
//	element.go     <password>x    <key>PASSWORD</key><string>x
//	sentence.go    the password for root is: x
//	table.go       PASSWORD<tab>x, and a column under a label
type label struct {
	name  span
	level secrecy
}

const maxName = 128

func addLabels(t *shapeTable) {
	endsWord := func(c byte) bool { return !isLetter(c) }
	t.addWords(readLabel, "pass,secr,toke,auth,cr|eden,c|reds,salt,pepp,cookie,bearer,en|cryp,do|ckerc,mnem,secu|reJs,dpw,tpw", endsWord)
	t.addWords(readLabel, "key", func(byte) bool { return true })
	t.addWords(readLabel, "pwd,jwt,psk,_pw,-pw,.pw,bpw", endsWord)
	t.addWords(readLabel, "r|ecovery,ba|ckup", endsWord)
	t.add(readLabel, "_PAT")
	addPrograms(t)
	addPositions(t)
	addDocuments(t)
}

func readLabel(p *pass, from, to int) int {
	if from < p.named {
		return p.named
	}
	name := p.nameAround(from, to)
	p.named = name.to
	if name.to-name.from > maxName {
		return name.to
	}
	if p.text[from]|0x20 == 's' {
		p.noteDocument(name)
	}
	l := label{name, p.secrecyAt(name)}
	if p.cookies(name) || l.level == harmless || p.readString(name) {
		return name.to
	}
	if !p.assignment(l, name) && !p.pair(l) && !p.option(l) && !p.nextCell(l) && !p.column(l) && !p.inPath(l) {
		p.spaced(l)
		p.announced(l)
	}
	return name.to
}

// nameAround returns the name that holds text[from:to].
func (p *pass) nameAround(from, to int) span {
	text := p.text
	name := span{from - runBack(text[:from], inDotted), to + run(text[to:], inDotted)}
	switch before := p.at(name.from - 1); {
	case before == '\\' && name.from < from && in("ntr", text[name.from]):
		name.from++
	case before == '\n' && text[name.from] == '-' && p.at(name.from+1) != '-' && name.from < from && in(":= ", p.at(name.to)): // a diff's mark
		name.from++
	}
	name.to -= runBack(text[to:name.to], func(c byte) bool { return c == '.' })
	return name
}

// secrecyAt is the secrecy of a name, in the light of the word or the path before it.
func (p *pass) secrecyAt(name span) secrecy {
	text := p.text
	before := p.at(name.from - 1)
	if string(text[name.from:name.to]) == "PASS" && p.at(name.to) != '=' { // a test's result
		return harmless
	}
	lone := before == ' ' && run(text[name.from+1:name.to], isLower) == name.to-name.from-1 // as in "API key"
	if !lone && before != '/' {
		return recallSecrecy(text[name.from:name.to])
	}
	word := min(runBack(text[:name.from-1], inDotted), 32)
	return recallSecrecy(text[name.from-1-word : name.to])
}

// A style is how a value is written, which says how readily it is taken for a secret.
type style uint8

const (
	inSettings style = iota
	inCode           // a literal in what may be a program
	inProse          // a word of a sentence
)

// holds reports whether a value under this label is a secret.
func (p *pass) holds(l label, v []byte, st style) bool {
	if standsIn(v) || p.describes(l, v) && !startsOpaque(v) {
		return false
	}
	name, spaced := p.text[l.name.from:l.name.to], bytes.IndexByte(v, ' ') >= 0 && bytes.IndexByte(v, '\n') < 0
	switch isGenerated := generated(v); {
	case run(v, isDigit) == len(v):
		return l.level == certain && st != inProse || len(v) >= 16 && l.level == likely && st == inSettings
	case l.level == possible, st == inProse:
		return isGenerated && len(v) >= 6 && (l.level == certain || opaque(v))
	case isGenerated && l.level == certain:
		return !isRuleList(v)
	case len(name) > 0 && bytes.HasSuffix(v, name) && countBytes(name, isLower) == 0, isRuleList(v), isVariableName(v):
		return false
	case countBytes(v, isLower) == 0 && isIdentifier(v) && (hasPrefix(name, "-") || countBytes(name, isLower) > 0 && isSecretWord(v)), isYours(v):
		return false // as a manual writes a value
	case isGenerated && !namesSecret(name, v):
		return st == inSettings || len(v) >= gram
	case l.level == certain:
		return st == inSettings || len(v) >= gram && !isSecretWord(v)
	}
	if spaced {
		return st == inSettings && startsOpaque(v)
	}
	return !namesSecret(name, v) && (st == inSettings && len(v) >= gram || len(v) >= 16 && !isIdentifier(v) && !bytes.ContainsAny(v, "./:") && !endsInWord(name, "_KEY"))
}

// describes reports whether v is a sentence about a secret. A variable, an option or a passphrase is not described so.
func (p *pass) describes(l label, v []byte) bool {
	name := p.text[l.name.from:l.name.to]
	return isSentence(v) && countBytes(name, isLower) > 0 && name[0] != '-' && !endsInWord(name, "phrase")
}

// opaque reports whether v has a stretch that is no word, number or short tag.
func opaque(v []byte) bool {
	parts := bytes.FieldsFunc(v, func(r rune) bool { return r == '.' || r == ' ' || r == ':' })
	return slices.ContainsFunc(parts, func(part []byte) bool {
		return len(part) >= 10 && part[0] != '\\' && (looksRandom(part) || run(part, isAlnum) >= 20) && !isIdentifier(part)
	})
}

// startsOpaque tells a value of several words or lines from a sentence, by its first.
func startsOpaque(v []byte) bool {
	first := v[:run(v, func(c byte) bool { return !isSpace(c) && c != '\\' })]
	return generated(first) && opaque(first)
}

// isVariableName reports whether v is a name such as DB_PASSWORD, which a manual writes in place of the value.
func isVariableName(v []byte) bool {
	return run(v, func(c byte) bool { return isUpper(c) || c == '_' }) == len(v) && bytes.IndexByte(v, '_') > 0 && SecretName(string(v))
}

// isRuleList reports whether v says how a field is validated, as in required|min:8.
func isRuleList(v []byte) bool {
	first, _, several := bytes.Cut(v, []byte("|"))
	return several && keyword(first)
}

func isYours(v []byte) bool {
	return len(v) > 4 && bytes.EqualFold(v[:4], []byte("your")) && SecretName(string(v))
}

func isSecretWord(v []byte) bool { return isIdentifier(v) && SecretName(string(v)) }

// namesSecret reports whether v is the name of a Secret or of a key in one, as in "secret: db-login" or "secretKey: password".
func namesSecret(name, v []byte) bool {
	inName := func(c byte) bool { return isLower(c) || isDigit(c) || in("-_./", c) }
	words := run(v, inName) == len(v) && !opaque(v) || isIdentifier(v)
	if !words || countBytes(name, isLower) == 0 {
		return false
	}
	bare := bytes.TrimSuffix(bytes.TrimLeft(bytes.ToLower(name), "-"), []byte("s"))
	isValue := endsInWord(bytes.TrimRight(bytes.TrimSuffix(bare, []byte("secret")), "-_."), "client", "api", "app", "jwt", "shared", "hook", "session", "cookie")
	pointing := bytes.HasSuffix(bare, []byte("secret")) && !isValue || bytes.HasSuffix(bare, []byte("credential"))
	return pointing && bytes.ContainsAny(v, "-./") && countBytes(v, isDigit) <= bytes.Count(v, []byte("-v")) || bytes.HasSuffix(bare, []byte("key")) && SecretName(string(v))
}

// mask masks a value if it is a secret, and reports whether it was.
func (p *pass) mask(l label, place span, st style) bool {
	v := p.text[place.from:place.to]
	if !p.holds(l, v, st) {
		return false
	}
	p.spans = append(p.spans, place)
	if p.notes.found != nil && (st == inSettings || generated(v)) {
		p.learnSpelled(v)
	}
	return true
}

// learnSpelled reports a value as it stands and, since that may be in quotes, with its escapes undone.
func (p *pass) learnSpelled(v []byte) {
	p.learn(v)
	var plain layer
	decoded := plain.decode(v, backslashes)
	if plain.changed() {
		p.learn(decoded)
	}
}
