package redact

import (
	"bytes"
	"slices"
)

// This file finds a password that only its position gives away: in a call, a directive or a row of SQL.

func addPositions(t *shapeTable) {
	t.add(readLogin, "lo|gin(,Lo|gin(,Connect|ion(,Credent|ial(,Credenti|als(,BasicA|uth(,a|uth=(")
	t.add(readLogin, "PDO(,PDO->__const|ruct(,mysqli_con|nect(,new mys|qli(")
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

func (p *pass) maskPassword(place span, st style) { p.mask(label{level: certain}, place, st) }

func inPlainWord(c byte) bool { return isVisible(c) && !isQuote(c) }

// readLogin masks the x in login("ann", "x") or PDO("mysql:host=db", "ann", "x").
// That is the last of up to three strings: the others say where and who.
func readLogin(p *pass, _, to int) int {
	var last span
	count, at := 0, skip(p.text, to, isSpace)
	for ; count < 3 && p.quoteAt(at) > 0; count++ {
		last, at, _ = p.stringAt(at)
		at = skip(p.text, at, func(c byte) bool { return c == ',' || isSpace(c) })
	}
	isUser := count == 2 && hasByte(p.text[to:last.from], ':') // after an address
	if count > 1 && !isUser && !common(string(last.of(p.text))) {
		p.maskPassword(last, inCode)
	}
	return max(last.to, to)
}

// readSigningKey masks the x in jwt.sign({user: 1}, "x"): the second argument, if that is a string.
func readSigningKey(p *pass, _, to int) int {
	depth, end := 0, min(to+maxObject, len(p.text))
	for at := to; at < end; at++ {
		switch c := p.text[at]; {
		case in("([{", c):
			depth++
		case in(")]}", c):
			if depth == 0 { // it has only one
				return to
			}
			depth--
		case c == ',' && depth == 0:
			second := skip(p.text, at+1, isSpace)
			if p.quoteAt(second) > 0 {
				key, _, _ := p.stringAt(second)
				p.maskPassword(key, inCode)
			}
			return second
		}
	}
	return end
}

// readAccessList masks the x in Redis's "user ann on >x".
func readAccessList(p *pass, from, to int) int {
	name := skipBack(p.text, from, inDotted)
	end := skip(p.text, to, inPlainWord)
	if name < from && endsInWord(p.text[:name], "user ") {
		p.maskPassword(span{to, end}, inSettings)
	}
	return end
}

// afterWords masks the word that follows a directive and so many others: the x in "sentinel auth-pass main x".
func afterWords(others int) reader {
	return func(p *pass, _, to int) int {
		word := p.shellWord(to)
		for range others {
			word = p.shellWord(p.skipBlanks(word.to))
		}
		if p.at(word.from) != '-' {
			p.maskPassword(word, inCode)
		}
		return word.to
	}
}

// afterUser masks what follows a user's name and a separator, up to any host: the x in "sqlplus ann/x@db".
func afterUser(separator byte) reader {
	return func(p *pass, _, to int) int {
		login := p.shellWord(to)
		userEnd := skip(p.text[:login.to], login.from, inDotted)
		if userEnd > login.from && p.at(userEnd) == separator {
			p.maskPassword(span{userEnd + 1, indexFrom(p.text[:login.to], userEnd+1, '@')}, inSettings)
		}
		return login.to
	}
}

// readChpasswd masks the x in `echo "ann:x" | chpasswd`.
func readChpasswd(p *pass, from, to int) int {
	end := skipBack(p.text, from, func(c byte) bool { return isBlank(c) || isQuote(c) || c == '|' })
	start := skipBack(p.text, end, inPlainWord)
	colon, piped := indexFrom(p.text[:end], start, ':'), hasByte(p.text[end:from], '|')
	if colon < end && piped {
		p.maskPassword(span{colon + 1, end}, inSettings)
	}
	return to
}

// readSQLPassword masks the x in IDENTIFIED BY 'x', or IDENTIFIED WITH mysql_native_password BY 'x'.
func readSQLPassword(p *pass, _, to int) int {
	if p.quoteAt(to) > 0 && p.at(to) != '"' && endsInWord(p.text[:to], "identified by ", "_password by ") {
		content, _, _ := p.stringAt(to)
		content.to = indexFrom(p.text[:content.to], content.from, '"') // that quote may end a string of JSON
		p.maskPassword(content, inSettings)
	}
	return to
}

// readInsert masks the x and y in (name, password) VALUES ('ann', 'x'), ('bo', 'y'). The list of columns ends at from.
func readInsert(p *pass, from, to int) int {
	levels := columnLevels(p.text[max(from-maxMargin, 0):from])
	if slices.Max(levels) < likely {
		return to
	}
	at, depth, column := to, 0, 0
	for ; at < len(p.text) && p.text[at] != '"'; at++ { // that quote may end a string of JSON
		switch c := p.text[at]; {
		case c == '\'':
			content, end, _ := p.stringAt(at)
			if column < len(levels) && levels[column] >= likely && !hasByte(p.text[at:end], '"') {
				p.mask(label{level: levels[column]}, content, inSettings)
			}
			at = end - 1
		case c == '(':
			depth++
		case c == ')' && depth == 1: // the end of a row
			depth, column = 0, 0
		case c == ')':
			depth--
		case c == ',' && depth == 1:
			column++
		case depth <= 0 && c != ',' && c != '+' && !isSpace(c): // no row follows; a + is the mark of a diff
			return at
		}
	}
	return at
}

// columnLevels returns the secrecy of each name after the last bracket in "INSERT INTO users (name, password".
func columnLevels(statement []byte) (levels []secrecy) {
	names := statement[bytes.LastIndexByte(statement, '(')+1:]
	for name := range bytes.SplitSeq(names, []byte(",")) {
		levels = append(levels, secrecyOf(string(name)))
	}
	return levels
}
