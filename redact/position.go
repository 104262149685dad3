package redact

import (
	"bytes"
	"slices"
)

// This file finds a password that only its position gives away: in a call, a directive or a row of SQL.

func addPositions(t *shapeTable) {
	t.add(readLogin, "lo|gin(,Lo|gin(,Connect|ion(,Credent|ial(,Credenti|als(,BasicA|uth(,a|uth=(,PDO(,PDO->__const|ruct(,mysqli_con|nect(,new mys|qli(")
	t.add(afterWords(0), "rocomm|unity ,rwcomm|unity ,ConvertTo-Secu|reString ")
	t.add(afterWords(1), "sentinel aut|h-pass ")
	t.add(afterUser(':'), "stats |auth ")
	t.add(afterUser('/'), "jdbc:oracle:|thin:,jdbc:oracle:|oci:,sqlplus ")
	t.add(readSigningKey, "jwt.sign(,jwt.verify(,jwt.encode(,jwt.decode(,JWT.encode(,JWT.decode(")
	t.add(readAccessList, " |on >")
	t.add(readChpasswd, "chpasswd")
	t.addWords(readSQLPassword, "fied by ,pass|word by ", nil)
	t.addWords(readInsert, ") va|lues", nil)
}

func (p *pass) maskPassword(place span, st style) {
	p.mask(label{span{place.from, place.from}, certain}, place, st)
}

// readLogin masks the last of the strings that a call begins with, if there are several: the others say where and who.
func readLogin(p *pass, _, to int) int {
	var last span
	count, at := 0, to+run(p.text[to:], isSpace)
	for ; count < 3 && p.quoteAt(at) > 0; count++ {
		last, at, _ = p.stringAt(at)
		at += run(p.text[at:], func(c byte) bool { return c == ',' || isSpace(c) })
	}
	isUser := count == 2 && bytes.Contains(p.text[to:last.from], []byte(":")) // after an address
	if v := p.text[last.from:last.to]; count > 1 && !isUser && !common(string(v)) {
		p.maskPassword(last, inCode)
	}
	return max(last.to, to)
}

// readSigningKey masks a call's second argument, if that is a string.
func readSigningKey(p *pass, _, to int) int {
	depth, end := 0, min(to+maxObject, len(p.text))
	for at := to; at < end && depth >= 0; at++ {
		switch c := p.text[at]; {
		case in("([{", c):
			depth++
		case in(")]}", c):
			depth--
		case c == ',' && depth == 0:
			if at += 1 + run(p.text[at+1:], isSpace); p.quoteAt(at) > 0 {
				key, _, _ := p.stringAt(at)
				p.maskPassword(key, inCode)
			}
			return at
		}
	}
	if depth < 0 {
		return to
	}
	return end
}

// readAccessList masks the password in a Redis user's "NAME on >PASSWORD".
func readAccessList(p *pass, from, to int) int {
	name := from - runBack(p.text[:from], inDotted)
	end := to + run(p.text[to:], func(c byte) bool { return c > ' ' && !isQuote(c) })
	if name < from && bytes.EqualFold(p.text[max(name-len("user "), 0):name], []byte("user ")) {
		p.maskPassword(span{to, end}, inSettings)
	}
	return end
}

// afterWords masks the word that follows a directive and so many others.
func afterWords(skip int) reader {
	return func(p *pass, _, to int) int {
		word := p.shellWord(to)
		for range skip {
			word = p.shellWord(p.skipBlanks(word.to))
		}
		if p.at(word.from) != '-' {
			p.maskPassword(word, inCode)
		}
		return word.to
	}
}

// afterUser masks what follows a user's name and a separator, up to any host.
func afterUser(separator byte) reader {
	return func(p *pass, _, to int) int {
		login := p.shellWord(to)
		if from := login.from + run(p.text[login.from:login.to], inDotted); from > login.from && p.at(from) == separator {
			p.maskPassword(span{from + 1, indexFrom(p.text[:login.to], from+1, '@')}, inSettings)
		}
		return login.to
	}
}

// readChpasswd masks the password in the USER:PASSWORD that is piped to it.
func readChpasswd(p *pass, from, to int) int {
	end := from - runBack(p.text[:from], func(c byte) bool { return isBlank(c) || isQuote(c) || c == '|' })
	start := end - runBack(p.text[:end], func(c byte) bool { return c > ' ' && !isQuote(c) })
	if colon := indexFrom(p.text[:end], start, ':'); colon < end && bytes.IndexByte(p.text[end:from], '|') >= 0 {
		p.maskPassword(span{colon + 1, end}, inSettings)
	}
	return to
}

// readSQLPassword masks the string after IDENTIFIED BY.
func readSQLPassword(p *pass, _, to int) int {
	if p.quoteAt(to) > 0 && p.at(to) != '"' && endsInWord(p.text[:to], "identified by ", "_password by ") {
		content, _, _ := p.stringAt(to)
		content.to = min(content.to, indexFrom(p.text[:content.to], content.from, '"'))
		p.maskPassword(content, inSettings)
	}
	return to
}

// readInsert masks the strings that go into columns with secret-looking names. The list of those ends at from.
func readInsert(p *pass, from, to int) int {
	head := p.text[max(from-maxMargin, 0):from]
	var levels []secrecy
	for name := range bytes.SplitSeq(head[bytes.LastIndexByte(head, '(')+1:], []byte(",")) {
		levels = append(levels, secrecyOf(string(name)))
	}
	if slices.Max(levels) < likely {
		return to
	}
	at, depth, column := to, 0, 0
	for ; at < len(p.text) && p.text[at] != '"'; at++ { // that quote may end a string of JSON
		switch c := p.text[at]; {
		case c == '\'':
			content, end, _ := p.stringAt(at)
			if column < len(levels) && levels[column] >= likely && bytes.IndexByte(p.text[at:end], '"') < 0 {
				p.mask(label{span{at, at}, levels[column]}, content, inSettings)
			}
			at = end - 1
		case c == '(':
			depth++
		case c == ')' && depth == 1:
			depth, column = 0, 0
		case c == ')':
			depth--
		case c == ',' && depth == 1:
			column++
		case depth <= 0 && c != ',' && c != '+' && !isSpace(c):
			return at
		}
	}
	return at
}
