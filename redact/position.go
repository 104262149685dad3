package redact

import (
	"bytes"
	"slices"
)

// This file finds a password that only its position gives away: in a call, a directive or a row of SQL.

func addPositions(t *shapeTable) {
	t.add(readLogin, "lo|gin(,Lo|gin(,Connect|ion(,Credent|ial(,Credenti|als(,BasicA|uth(,a|uth=(")
	t.add(readLogin, "PDO(,PDO->__const|ruct(,mysqli_con|nect(,new mys|qli(")
	t.add(afterWords(0), "rocomm|unity ,rwcomm|unity ,ConvertTo-Secu|reString , cle|ar-text=")
	t.add(afterWords(1), "sentinel aut|h-pass ,ctl ad|d_user ,ctl change_pas|sword ,ctl authenticat|e_user ")
	t.add(afterUser(':'), "stats |auth ")
	t.add(afterUser('/'), "jdbc:oracle:|thin:,jdbc:oracle:|oci:,sqlplus ")
	t.add(readSigningKey, "jwt.sign(,jwt.verify(,jwt.encode(,jwt.decode(,JWT.encode(,JWT.decode(")
	t.add(readAccessList, " |on >")
	t.add(readNetUser, "ne|t user ")
	t.add(readPgpass, ":5432:")
	t.add(readChpasswd, "chpasswd")
	t.add(readPiped, "--password|-stdin,--with|-token,passwd -|-stdin")
	t.add(readLastArgument, "htpasswd -b,htpasswd -cb,htpasswd -nb,htpasswd -Bb,m|c alias set , L|OGIN , htt|p-basic.")
	t.add(readUserList, "userl|ist.txt:")
	t.add(readJAASUsers, "Logi|nModule required")
	t.add(readRejectedInput, "inpu|t_value=")
	t.addWords(readSetPassword, "se|t password for ", nil)
	t.add(readPassCommand, "PA|SS ")
	t.add(readBundlerLogin, "BUNDLE_")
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
	most := 3
	if endsInWord(p.text[:to], "credentials(") { // sbt's start with a realm
		most = 4
	}
	for ; count < most && p.quoteAt(at) > 0; count++ {
		if count == 3 { // elsewhere, the third of four is a secret too
			p.maskPassword(last, inProse)
		}
		content, end, ok := p.stringAt(at)
		if !ok {
			break
		}
		last, at = content, end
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

// readNetUser masks the x in Windows's "net user ann x /add".
func readNetUser(p *pass, from, to int) int {
	user := p.shellWord(to)
	word := p.shellWord(p.skipBlanks(user.to + p.quoteAt(user.to)))
	end := word.to + p.quoteAt(word.to)
	isCommand := !midWord(p.text, from) && (p.endsLine(end) || p.has(end, " /"))
	if v := word.of(p.text); isMadeUp(v) || isCommand && isRareWord(v) {
		p.maskPassword(word, inSettings)
	}
	return to
}

// readUserList masks the x in each line `"ann" "x"` under the key of PgBouncer's userlist.txt.
func readUserList(p *pass, from, to int) int {
	m, ok := marginAt(p.text, from)
	if !ok {
		return to
	}
	for r := range m.below(p.text, to) {
		if r.column <= m.column || p.at(r.from) != '"' {
			break
		}
		second := p.skipBlanks(p.shellWord(r.from).to + len(`"`))
		if p.at(second) == '"' {
			p.maskPassword(p.shellWord(second), inSettings)
		}
	}
	return to
}

// readJAASUsers masks the x in each user_ann="x" among the options of a JAAS login module.
func readJAASUsers(p *pass, _, to int) int {
	end := indexFrom(p.upTo(to+maxObject), to, ';')
	for at := to; at < end; at++ {
		if !p.has(at, "user_") || inWord(p.at(at-1)) {
			continue
		}
		equals := skip(p.text[:end], at, inDotted)
		if p.at(equals) == '=' && p.quoteAt(equals+1) > 0 {
			p.maskPassword(p.shellWord(equals+1), inSettings)
		}
		at = equals
	}
	return end
}

// readPgpass masks the x in a line of .pgpass, host:5432:db:ann:x, which only the port gives away.
func readPgpass(p *pass, _, to int) int {
	at := to
	for range 2 {
		end := skip(p.upTo(at+maxName), at, func(c byte) bool { return inToken(c) || c == '*' })
		if end == at || isDigit(p.at(at)) || p.at(end) != ':' {
			return to
		}
		at = end + 1
	}
	word := p.shellWord(at)
	if p.endsLine(word.to) || isQuote(p.at(word.to)) {
		p.maskPassword(word, inSettings)
	}
	return word.to
}

// readChpasswd masks the x in `echo "ann:x" | chpasswd`.
func readChpasswd(p *pass, from, to int) int {
	if p.at(to) == ':' {
		p.loginsUnder(from)
		return to
	}
	end := skipBack(p.text, from, func(c byte) bool { return isBlank(c) || isQuote(c) || c == '|' })
	start := skipBack(p.text, end, inPlainWord)
	colon, piped := indexFrom(p.text[:end], start, ':'), hasByte(p.text[end:from], '|')
	if colon < end && piped {
		p.maskPassword(span{colon + 1, end}, inSettings)
	}
	return to
}

// loginsUnder masks the x in each line "ann:x" under the key at i, which is how cloud-init lists them.
func (p *pass) loginsUnder(i int) {
	m, ok := marginAt(p.text, i)
	if !ok {
		return
	}
	for r := range m.below(p.upTo(i+maxObject), i) {
		if r.column <= m.column {
			return
		}
		colon := skip(p.text, r.from, inDotted)
		password := span{colon + 1, skip(p.text, colon+1, inPlainWord)}
		if p.at(colon) == ':' && !isOneOf(p.text[min(password.from, r.to):r.to], "R", "RANDOM") && password.to == r.to {
			p.maskPassword(password, inSettings)
		}
	}
}

// readPiped masks the x in `echo "x" | docker login --password-stdin`.
func readPiped(p *pass, from, to int) int {
	line := nearLineStart(p.text, from)
	bar := line + max(bytes.LastIndexByte(p.text[line:from], '|'), 0)
	end := skipBack(p.text, skipBack(p.text, bar, isBlank), isQuote)
	start := skipBack(p.text, end, inPlainWord)
	command := p.text[:skipBack(p.text, start, isQuote)]
	if p.at(bar) == '|' && endsInWord(command, "echo ", "echo -n ", "printf ", "%s ", "%s' ", `%s" `) {
		p.maskPassword(span{start, end}, inSettings)
	}
	return to
}

// readPassCommand masks the x in FTP's and POP's "PASS x". Only the USER before it tells that from a test's result.
func readPassCommand(p *pass, from, to int) int {
	word := span{to, skip(p.text, to, inPlainWord)}
	if !inWord(p.at(from-1)) && p.endsLine(word.to) && contains(p.text[max(from-maxLookBack, 0):from], "USER ") {
		p.maskPassword(word, inSettings)
	}
	return word.to
}

// readBundlerLogin masks the x in BUNDLE_EXAMPLE__COM: "ann:x", whose name is a host's.
func readBundlerLogin(p *pass, from, to int) int {
	name := span{from, skip(p.text, to, inWord)}
	if a, ok := p.readAssignment(name); ok && contains(name.of(p.text), "__") {
		if login := p.shellWord(a.value); isLogin(login.of(p.text)) {
			p.maskPassword(span{indexFrom(p.text, login.from, ':') + 1, login.to}, inSettings)
		}
	}
	return name.to
}

// readSQLPassword masks the x in IDENTIFIED BY 'x', or IDENTIFIED WITH mysql_native_password BY 'x'.
func readSQLPassword(p *pass, _, to int) int {
	if endsInWord(p.text[:to], "identified by ", "_password by ") {
		p.maskSQLString(to)
	}
	return to
}

// readSetPassword masks the x in SET PASSWORD FOR ann = 'x'.
func readSetPassword(p *pass, _, to int) int {
	equals := p.skipBlanks(skip(p.upTo(to+maxName), to, func(c byte) bool { return isVisible(c) && c != '=' }))
	if p.at(equals) != '=' {
		return to
	}
	value := p.skipBlanks(equals + 1)
	if hasPrefixFold(p.text[value:], "password(") {
		value += len("password(")
	}
	p.maskSQLString(value)
	return to
}

// maskSQLString masks the string at i, if one is there. Double quotes are as often around a name, or end a string of JSON.
func (p *pass) maskSQLString(i int) {
	switch {
	case p.at(i) == '"':
		if word := p.shellWord(i); isMadeUp(word.of(p.text)) {
			p.maskPassword(word, inSettings)
		}
	case p.quoteAt(i) > 0:
		content, _, _ := p.stringAt(i)
		content.to = indexFrom(p.text[:content.to], content.from, '"')
		p.maskPassword(content, inSettings)
	}
}

// setter masks the x in setPassword("x") or redis.auth("x"), and reports whether the label is such a call.
func (p *pass) setter(l label) bool {
	open := l.name.to + len("(")
	if p.at(l.name.to) != '(' || p.quoteAt(open) == 0 {
		return false
	}
	name := l.name.of(p.text)
	method := name[bytes.LastIndexByte(name, '.')+1:]
	if isOneOf(method, "auth", "password") {
		l.level = certain
	} else if !hasPrefixFold(method, "set") && !hasPrefixFold(method, "with") {
		return false
	}
	word := p.shellWord(open)
	if p.at(word.to+p.quoteAt(word.to)) == ')' && isMadeUp(word.of(p.text)) {
		p.mask(l, word, inCode)
	}
	return true
}

// readLastArgument masks the x in "htpasswd -b file ann x": the last of a few words.
func readLastArgument(p *pass, _, to int) int {
	const maxWords = 8
	last, count := p.shellWord(to), 1
	for ; count <= maxWords; count++ {
		next := p.skipBlanks(last.to + p.quoteAt(last.to))
		if p.endsLine(next) || in("&|;>", p.at(next)) || p.at(next-1) != ' ' {
			break
		}
		last = p.shellWord(next)
	}
	if count > 1 && count <= maxWords && isMadeUp(last.of(p.text)) {
		p.maskPassword(last, inSettings)
	}
	return to
}

// readRejectedInput masks the x in pydantic's input_value='x', if the line above ends in a secret's name.
func readRejectedInput(p *pass, from, to int) int {
	end := skipBack(p.text, nearLineStart(p.text, from), isSpace)
	name := span{skipBack(p.text, end, inDotted), end}
	if level := recallSecrecy(name.of(p.text)); level != harmless && p.at(to) == '\'' {
		p.mask(label{name, level}, p.shellWord(to), inSettings)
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
