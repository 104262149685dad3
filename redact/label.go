package redact

import "bytes"

// A label is a secret-looking name in a text, such as DB_PASSWORD. This file finds labels, and tries each form
// in which a value can go with one. The reader of a form ends in [pass.mask], which judges the value itself.
type label struct {
	name  span // empty if only a value's position stands for it
	level secrecy
}

// maxName bounds a name, and the short looks around one.
const maxName = 128

// addLabels adds a part of each word that can make a name look secret.
func addLabels(t *shapeTable) {
	endsWord := func(c byte) bool { return !isLetter(c) }
	t.addWords(readLabel, "pass,secr,toke,auth,cr|eden,c|reds,salt,pepp,cookie,bearer,en|cryp,do|ckerc,mnem,secu|reJs,dpw,tpw", endsWord)
	t.addWords(readLabel, "key", func(byte) bool { return true })
	t.addWords(readLabel, "pwd,jwt,psk,_pw,-pw,.pw,bpw", endsWord)
	t.addWords(readLabel, "r|ecovery,ba|ckup,co|mmunity,_pin", endsWord)
	t.add(readLabel, "_PAT,sona|r.login")
	addPrograms(t)
	addPositions(t)
	addDocuments(t)
}

// readLabel reads the name that holds one of those parts.
func readLabel(p *pass, from, to int) int {
	if from < p.named { // a name such as SECRET_KEY has several
		return p.named
	}
	name := p.nameAround(from, to)
	p.named = name.to
	if name.len() > maxName {
		return name.to
	}
	if c := p.text[from]; c == 's' || c == 'S' { // the part may be "secr"
		p.noteDocument(name)
	}
	p.readValue(label{name, p.secrecyAt(name)})
	return name.to
}

// readValue masks the value that goes with a label. The first form that fits ends the search.
func (p *pass) readValue(l label) {
	done := p.cookies(l.name) // Cookie: session=x
	if done || l.level == harmless {
		return
	}
	p.rejected(l)                          // invalid value "x" for -token    sentence.go
	done = p.readString(l.name)            // "…\npassword: x\n…"    segment.go
	done = done || p.inEntities(l)         // &quot;password&quot;:…  element.go
	done = done || p.assignment(l, l.name) // password: x            assignment.go
	done = done || p.fallback(l)           // env.PASSWORD || "x"     expression.go
	done = done || p.pair(l)               // name: PASSWORD         pair.go
	done = done || p.option(l)             // --password x           option.go
	done = done || p.nextCell(l)           // | password | x |       table.go
	done = done || p.laterCell(l)          // password  String  x     table.go
	done = done || p.column(l)             // user,password          table.go
	done = done || p.setter(l)             // setPassword("x")        position.go
	done = done || p.afterLeader(l)        // password......x         spaced.go
	done = done || p.numbered(l)           // Unseal Key 1: x        sentence.go
	done = done || p.link(l)               // /reset-password/x      sentence.go
	if !done {
		p.alignedColumn(l) // USER   PASSWORD                table.go
		p.spaced(l)        // PASSWORD x                     spaced.go
		p.announced(l)     // the password for root is: x    sentence.go
	}
}

// nameAround returns the name that holds text[from:to].
func (p *pass) nameAround(from, to int) span {
	name := span{skipBack(p.text, from, inDotted), skip(p.text, to, inDotted)}
	if rest := p.text[to:name.to]; len(rest) >= len(leader) && contains(rest, leader) {
		name.to = to + bytes.Index(rest, []byte(leader))
	}
	if name.from < from && p.startsWithStray(name) {
		name.from++
	}
	name.to -= runBack(p.text[to:name.to], isDot) // the end of a sentence
	return name
}

// startsWithStray reports whether a name's first byte is none of its own: the n of \npassword, or a diff's mark in -password: x.
func (p *pass) startsWithStray(name span) bool {
	first := p.text[name.from]
	switch p.at(name.from - 1) {
	case '\\':
		return in("ntr", first)
	case '\n':
		return first == '-' && p.at(name.from+1) != '-' && in(":= ", p.at(name.to))
	}
	return false
}

// secrecyAt is the secrecy of a name, in the light of the word or the path before it: "API key", "checksum/secret".
func (p *pass) secrecyAt(name span) secrecy {
	own := name.of(p.text)
	if string(own) == "PWD" && p.at(name.from-1) == ';' { // in a connection string, it is not the working folder
		return certain
	}
	if string(own) == "PASS" && p.at(name.to) != '=' { // a test's result
		return harmless
	}
	if isOneOf(own, "primaryKey") { // a table's is a column, but Azure's is an access key
		return possible
	}
	gap := name.from - 1
	isPlainWord := p.at(gap) == ' ' && every(own[1:], isLower)
	if !isPlainWord && p.at(gap) != '/' {
		return recallSecrecy(own)
	}
	wordBefore := min(runBack(p.text[:gap], inDotted), 32)
	return recallSecrecy(p.text[gap-wordBefore : name.to])
}
